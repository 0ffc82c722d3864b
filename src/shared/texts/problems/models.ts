import type { Texts } from '../text.ts';

export const modelProblems = {
  noFeatures: ['The recipe needs at least one feature family.', '特征方案至少需要一类特征。'],
  hogBlockTooLarge: [
    'A HOG block of {blockCells} cells of {cellPx} px is wider than the {cropPx} px crop.',
    'HOG 块（{blockCells} 个 {cellPx} 像素的单元）超过了 {cropPx} 像素的样本宽度。',
  ],

  notAModel: ['{path} is not a GangueLab model, or it is cut short.', '{path} 不是 GangueLab 模型，或文件不完整。'],
  modelTooNew: [
    '{path} was saved by a newer GangueLab (format {found}; this one reads up to {known}). Update GangueLab.',
    '{path} 由更新版本的 GangueLab 保存（格式 {found}，本版本最高支持 {known}）。请升级软件。',
  ],
  modelDamaged: [
    'The model {path} is damaged or was altered: its checksum does not match.',
    '模型 {path} 已损坏或被修改：校验和不匹配。',
  ],
  modelInconsistent: [
    'The model {path} is damaged: its parts do not fit together.',
    '模型 {path} 已损坏：各部分不匹配。',
  ],
  modelScoresDiffer: [
    'The model {path} does not give here the scores that it was saved with: it was altered, or this GangueLab computes differently. Train it again.',
    '模型 {path} 在本机算出的得分与保存时不一致：文件被修改过，或本版本的算法不同。请重新训练。',
  ],
  notACrop: [
    'A crop is a Uint8Array of {sidePx} x {sidePx} pixels of 1, 3 or 4 bytes each (grey, RGB or RGBA). This is {found}.',
    '样本应为 {sidePx} x {sidePx} 像素的 Uint8Array，每像素 1、3 或 4 字节（灰度、RGB 或 RGBA）。传入的是 {found}。',
  ],
  tooManyDropped: [
    'That is {count} pictures; up to {limit} can be shown. Use "Classify a folder" for more.',
    '共 {count} 张图片，最多可显示 {limit} 张。更多图片请使用“对文件夹分类”。',
  ],
  droppedUnreadable: [
    'It is a folder, is over {limitMb} MB, or cannot be read. Use "Classify a folder".',
    '这是文件夹、超过 {limitMb} MB 或无法读取。请使用“对文件夹分类”。',
  ],
  sameFileTwice: ['{path} is named for two files. Give each its own name.', '{path} 被指定给了两个文件。请分别命名。'],
  noModelInService: [
    'No model is in service. Choose one on the Models screen.',
    '尚未启用任何模型。请在“模型”页面选择一个。',
  ],
  noEarlierModel: ['No other model was in service before this one.', '在此之前没有启用过其他模型。'],
  noModel: ['The project holds no such model.', '项目中没有该模型。'],
} as const satisfies Texts;
