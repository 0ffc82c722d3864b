import type { Texts } from '../text.ts';

export const fileProblems = {
  pathMissing: ['{path} does not exist.', '{path} 不存在。'],
  pathForbidden: ['No permission to use {path}, or it is read-only.', '无权访问 {path}，或它是只读的。'],
  pathIsFolder: ['{path} is a folder, where a file is needed.', '{path} 是文件夹，这里需要文件。'],
  pathIsFile: [
    '{path} is or lies in a file, where a folder is needed.',
    '{path} 是文件或位于文件之下，这里需要文件夹。',
  ],
  pathBusy: ['{path} is open in another program. Close it there first.', '{path} 正被其他程序占用，请先关闭。'],
  diskFull: ['The disk that holds {path} is full.', '{path} 所在的磁盘已满。'],
  diskFailed: ['The disk that holds {path} is full, failing or unplugged.', '{path} 所在的磁盘已满、故障或已拔出。'],
  fileTooLarge: ['{path} is larger than the limit of {limitMb} MB.', '{path} 超过 {limitMb} MB 的上限。'],
  wouldOverwriteProject: ['{path} is a project. Choose another name.', '{path} 是项目文件，请换一个文件名。'],

  imageEmpty: ['The file is empty.', '文件为空。'],
  imageIncomplete: ['The file is incomplete.', '文件不完整。'],
  imageUnknownFormat: [
    'The file is no BMP, PNG, JPEG, TIFF or WebP picture.',
    '文件不是 BMP、PNG、JPEG、TIFF 或 WebP 图片。',
  ],
  imageDamaged: ['The picture is damaged or incomplete: {message}', '图片已损坏或不完整：{message}'],
  imageTooLarge: [
    'The picture has {widthPx} x {heightPx} pixels; the limit is {limitMegapixels} megapixels.',
    '图片为 {widthPx} x {heightPx} 像素，上限为 {limitMegapixels} 百万像素。',
  ],
  imageTooSmall: [
    'The picture has {widthPx} x {heightPx} pixels; each side needs at least {limitPx}.',
    '图片为 {widthPx} x {heightPx} 像素，每边至少需要 {limitPx} 像素。',
  ],
  noImages: ['There are no pictures in {path}.', '{path} 中没有图片。'],
  noUsableImages: [
    'No picture could be used. The first, {file}: {reason}',
    '没有可用的图片。第一个文件 {file}：{reason}',
  ],

  inSheet: ['{sheet}: {reason}', '{sheet}：{reason}'],
  sheetEncoding: [
    'This is not {encoding} text. Choose its encoding (--encoding); Chinese Excel saves gb18030.',
    '不是 {encoding} 编码。请选择正确的编码（--encoding）；中文版 Excel 保存为 gb18030。',
  ],
  sheetNoHeader: [
    'A row must name the columns file and label (lump is optional).',
    '需要一行表头，包含“文件”和“标签”两列（“料块”可选）。',
  ],
  sheetRepeatedColumn: ['There are two {column} columns.', '有两列 {column}。'],
  sheetMalformed: ['It cannot be read: {message}', '无法读取：{message}'],
  sheetNoFile: ['line {line}: there is a label but no file.', '第 {line} 行：有标签但没有文件名。'],
  sheetUnknownLabel: [
    'line {line}: "{value}" is no label. Say what it means (--class NAME=coal). If it looks garbled, choose another encoding (--encoding); Chinese Excel saves gb18030.',
    '第 {line} 行：“{value}”不是有效标签。请指定它的含义（--class 名称=煤）。如果是乱码，请选择其他编码（--encoding）；中文版 Excel 保存为 gb18030。',
  ],
  sheetBadValue: [
    'line {line}: "{value}" does not fit the column {column}.',
    '第 {line} 行：“{value}”不是有效的 {column} 值。',
  ],
  sheetContradiction: [
    'line {line}: {file} is listed before with another label or lump.',
    '第 {line} 行：{file} 已在前面以不同的标签或料块列出。',
  ],
  sheetFileMissing: [
    'The sheet lists it, but it is not in the folder. If the name looks garbled, choose another encoding (--encoding).',
    '标签表中列出了它，但文件夹中没有。如果文件名是乱码，请选择其他编码（--encoding）。',
  ],
  sheetFileAmbiguous: [
    'Several pictures have this name. Write its folder too.',
    '有多张图片使用这个文件名，请同时写出所在文件夹。',
  ],
  notInSheet: ['The sheet does not list it.', '标签表中没有列出它。'],
  severalSheets: [
    'There are several label sheets: {names}. Choose one (--sheet).',
    '有多个标签表：{names}。请选择其中一个（--sheet）。',
  ],
  noClassFolders: [
    '{path} has no label sheet (--sheet) and no folder named coal or gangue, only: {names}. Say what they mean (--class NAME=coal); classes are never guessed.',
    '{path} 中没有标签表（--sheet），也没有名为“煤”或“矸石”的文件夹，只有：{names}。请指定它们的含义（--class 名称=煤）；软件不会猜测类别。',
  ],
  folderNotEmpty: [
    '{path} is not empty. Export into a new or empty folder.',
    '{path} 不是空文件夹。请导出到新的或空的文件夹。',
  ],
  nothingToExport: ['There are no crops to export.', '没有可导出的样本。'],
  noClassInPath: ['None of its folders is named for a class.', '它所在的文件夹都没有以类别命名。'],
  twoClassesInPath: ['Its folders name two different classes.', '它所在的文件夹对应两个不同的类别。'],
  labelConflict: ['The same picture is already stored with another label.', '同一张图片已以其他标签保存。'],

  notAProject: ['{path} is not a GangueLab project.', '{path} 不是 GangueLab 项目。'],
  projectTooNew: [
    '{path} was saved by a newer GangueLab (format {found}; this one reads up to {known}). Update GangueLab.',
    '{path} 由更新版本的 GangueLab 保存（格式 {found}，本版本最高支持 {known}）。请升级软件。',
  ],
  projectDamaged: ['The project {path} is damaged: {message}', '项目 {path} 已损坏：{message}'],
  cropDamaged: [
    'Crop {id} is damaged. Its pictures are not those that were stored.',
    '样本 {id} 已损坏，图片与保存时不一致。',
  ],
  cropUnreadable: ['Crop {id} cannot be read. {reason}', '无法读取样本 {id}。{reason}'],
  labelUnrecorded: ['The label of crop {id} is not the last in its history.', '样本 {id} 的标签与其历史记录不符。'],
  versionDamaged: ['Dataset version {version} is damaged.', '数据集版本 {version} 已损坏。'],
  noProjectOpen: ['No project is open.', '尚未打开项目。'],

  noCrop: ['The project holds no such crop.', '项目中没有该样本。'],
  noVersion: ['The project holds no dataset version {version}.', '项目中没有数据集版本 {version}。'],
} as const satisfies Texts;
