import type { Texts } from '../text.ts';

export const learningProblems = {
  emptySearchSpace: ['{least} must be below {greatest}.', '{least} 必须小于 {greatest}。'],
  noCrops: [
    'There are no coal or gangue crops to use. Import or capture some first.',
    '没有可用的煤或矸石样本。请先导入或采集。',
  ],
  oneClassOnly: [
    'Only one class is present ({coal} coal and {gangue} gangue crops). Both are needed.',
    '只有一个类别（煤 {coal} 个，矸石 {gangue} 个）。两类样本都需要。',
  ],
  tooFewCrops: [
    'Too few crops to split: {coal} coal and {gangue} gangue, where each class needs at least {needed}.',
    '样本太少，无法划分：煤 {coal} 个，矸石 {gangue} 个，每类至少需要 {needed} 个。',
  ],
  tooFewLumps: [
    'Too few lumps to split by lump: {lumps} in all, {coal} with coal and {gangue} with gangue, where {needed} in all and 3 with each class are needed. Add lumps, or ask for a random split.',
    '料块太少，无法按料块划分：共 {lumps} 块，含煤 {coal} 块，含矸石 {gangue} 块；至少需要 {needed} 块，且每类 3 块。请增加料块或改用随机划分。',
  ],
  lumpsTooUneven: [
    'These lumps cannot be divided so that testing and each of the {folds} folds see both classes. Add lumps, or ask for a random split.',
    '现有料块无法使测试集和 {folds} 折的训练部分都包含两类样本。请增加料块或改用随机划分。',
  ],
  identicalFeatures: [
    'The training crops all give the same features, so nothing can be learned. Are they blank?',
    '所有训练样本的特征完全相同，无法学习。图片是否为空白？',
  ],
  tooManyCrops: [
    '{crops} crops are more than the {limit} that can be trained on.',
    '{crops} 个样本超过了 {limit} 个的训练上限。',
  ],
  tooManyFeatures: [
    '{features} features are too many for {crops} crops, which allow at most {limit}. Use larger HOG cells.',
    '{features} 维特征对 {crops} 个样本来说太多：最多 {limit} 维。请使用更大的 HOG 单元。',
  ],
  noComparison: ['The project holds no such comparison. Run one first.', '项目中没有该对比结果。请先运行对比。'],
  comparisonUnfinished: ['Comparison {id} has not finished. Resume it first.', '对比 {id} 尚未完成。请先继续运行。'],
  nothingToResume: ['No comparison is waiting to be resumed.', '没有等待继续的对比。'],
  reportFormat: [
    'A report is saved as .html, .pdf, .xlsx, .csv or .png, which {path} is not.',
    '报告只能保存为 .html、.pdf、.xlsx、.csv 或 .png，{path} 不符合。',
  ],
} as const satisfies Texts;
