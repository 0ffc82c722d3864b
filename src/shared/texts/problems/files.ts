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

  sheetEncoding: [
    'labels.csv is not {encoding} text. Choose its encoding (--encoding); Chinese Excel saves gb18030.',
    'labels.csv 不是 {encoding} 编码。请选择正确的编码（--encoding）；中文版 Excel 保存为 gb18030。',
  ],
  sheetNoHeader: [
    'labels.csv needs a row that names the columns file and label (lump is optional).',
    'labels.csv 需要一行表头，包含 file 和 label 两列（lump 可选）。',
  ],
  sheetRepeatedColumn: ['labels.csv has two {column} columns.', 'labels.csv 中有两列 {column}。'],
  sheetMalformed: ['labels.csv cannot be read: {message}', '无法读取 labels.csv：{message}'],
  sheetNoFile: [
    'labels.csv, line {line}: there is a label but no file.',
    'labels.csv 第 {line} 行：有标签但没有文件名。',
  ],
  sheetUnknownLabel: [
    'labels.csv, line {line}: "{value}" is no label. Use coal, gangue, mixed or foreign, or leave it empty. If it looks garbled, choose another encoding (--encoding).',
    'labels.csv 第 {line} 行：“{value}”不是有效标签。请使用煤、矸石、混合、异物，或留空。如果是乱码，请选择其他编码（--encoding）。',
  ],
  sheetContradiction: [
    'labels.csv, line {line}: {file} is listed before with another label or lump.',
    'labels.csv 第 {line} 行：{file} 已在前面以不同的标签或料块列出。',
  ],
  sheetFileMissing: ['labels.csv lists it, but it is not in the folder.', 'labels.csv 中列出了它，但文件夹中没有。'],
  notInSheet: ['labels.csv does not list it.', 'labels.csv 中没有列出它。'],
  noClassFolders: [
    '{path} has no labels.csv and no folder named coal or gangue, only: {names}. Rename them; classes are never guessed.',
    '{path} 中没有 labels.csv，也没有名为“煤”或“矸石”的文件夹，只有：{names}。请重命名；软件不会猜测类别。',
  ],
  noClassInPath: ['None of its folders is named for a class.', '它所在的文件夹都没有以类别命名。'],
  twoClassesInPath: ['Its folders name two different classes.', '它所在的文件夹对应两个不同的类别。'],
  labelConflict: ['The same picture is already stored with another label.', '同一张图片已以其他标签保存。'],

  notAProject: ['{path} is not a GangueLab project.', '{path} 不是 GangueLab 项目。'],
  projectTooNew: [
    '{path} was saved by a newer GangueLab (format {found}; this one reads up to {known}). Update GangueLab.',
    '{path} 由更新版本的 GangueLab 保存（格式 {found}，本版本最高支持 {known}）。请升级软件。',
  ],
  projectDamaged: ['The project {path} is damaged: {message}', '项目 {path} 已损坏：{message}'],
  noProjectOpen: ['No project is open.', '尚未打开项目。'],

  noCrop: ['The project holds no such crop.', '项目中没有该样本。'],
  noVersion: ['The project holds no dataset version {version}.', '项目中没有数据集版本 {version}。'],
} as const satisfies Texts;
