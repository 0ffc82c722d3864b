import type { Texts } from '../text.ts';

export const modelProblems = {
  noFeatures: ['The recipe needs HOG, LBP or both.', '特征方案至少需要 HOG 或 LBP 之一。'],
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
  noModel: ['The project holds no such model.', '项目中没有该模型。'],
} as const satisfies Texts;
