import { findingTexts } from './findings.ts';
import { recipeTexts } from './recipes.ts';
import { formatText, type Language, type Texts, type TextValues } from './text.ts';

/** Shared by the screens and the reports. */
export const resultTexts = {
  ...recipeTexts,
  ...findingTexts,
  'label.coal': ['Coal', '煤'],
  'label.gangue': ['Gangue', '矸石'],
  'label.mixed': ['Mixed', '混合'],
  'label.foreign': ['Foreign', '异物'],
  'label.unlabelled': ['Unlabelled', '未标注'],
  'splitMode.lump': ['By lump', '按料块'],
  'splitMode.random': ['Random', '随机'],

  'caution.simulated': [
    'Made from {count} simulated crops: these accuracies say nothing about real coal.',
    '使用了 {count} 个模拟样本：这些准确率不代表真实煤矸的识别效果。',
  ],
  'caution.simulatedChart': ['{title} (simulated crops)', '{title}（模拟样本）'],
  'caution.mixedScales': [
    'The crops are not all at one scale: pictures were resized by factors from {least} to {greatest}.',
    '样本的尺度不一致：图片的缩放倍数从 {least} 到 {greatest}。',
  ],
  'caution.randomSplit': [
    'A random split puts crops of one lump on both sides, which flatters the test accuracy.',
    '随机划分会把同一料块的样本分到两边，使测试准确率偏高。',
  ],

  'result.title': ['Classifier comparison', '分类器对比报告'],
  'result.separator': ['; ', '；'],
  'result.range': ['{low} to {high}', '{low} 至 {high}'],
  'result.interval': ['95% interval', '95% 置信区间'],
  'result.coalRecall': ['Coal recall', '煤召回率'],
  'result.gangueRecall': ['Gangue recall', '矸石召回率'],
  'result.gangueInCoal': ['Gangue in coal', '煤中带矸率'],
  'result.coalLost': ['Coal lost', '煤损失率'],
  'result.coalInReject': ['Coal in reject', '矸中带煤率'],
  'result.population': ['Population', '种群规模'],
  'result.iterations': ['Iterations', '迭代次数'],
  'result.bestFitness': ['Best fitness', '最优适应度'],
  'result.summaryNote': [
    'Mean ± standard deviation over {runs} splits. The interval is of the mean test accuracy, and allows for the splits overlapping.',
    '{runs} 次划分的均值 ± 标准差。置信区间针对平均测试准确率，已考虑各次划分的重叠。',
  ],
  'result.method': ['Method', '方法'],
  'result.trainAccuracy': ['Training accuracy', '训练集准确率'],
  'result.testAccuracy': ['Test accuracy', '测试集准确率'],
  'result.evaluations': ['Candidates', '候选解'],
  'result.distinctEvaluations': ['Distinct candidates', '不重复候选解'],
  'result.seconds': ['Thread time (s)', '线程耗时（秒）'],
  'result.run': ['Run', '次数'],
  'result.mean': ['Mean', '均值'],
  'result.testMean': ['test {accuracy}', '测试 {accuracy}'],
  'result.byRun': ['Test accuracy by run', '各次运行的测试集准确率'],
  'result.means': ['Mean accuracy', '平均准确率'],
  'result.convergence': ['Convergence, mean over runs', '收敛曲线（各次运行的均值）'],
  'result.iteration': ['Iteration', '迭代次数'],
  'result.fitness': ['Cross-validated accuracy (%)', '交叉验证准确率（%）'],
  'result.accuracyAxis': ['Accuracy (%)', '准确率（%）'],
  'result.confusion': ['Confusion matrices, test crops of all runs', '混淆矩阵（所有运行的测试样本）'],
  'result.predicted': ['Called {label}', '判为{label}'],
  'result.runTable': ['Accuracy of each run', '每次运行的准确率'],
  'result.parameters': ['Chosen parameters', '选定的参数'],
  'result.parametersNote': [
    "g is the kernel's width; LIBSVM's gamma is 1/(2g²).",
    'g 为核宽度；LIBSVM 的 gamma = 1/(2g²)。',
  ],
  'result.components': ['PCA components', '主成分数'],
  'result.testCrops': ['Test crops', '测试样本数'],
  'result.settings': ['All settings', '全部设置'],
  'result.data': ['Data', '数据'],
  'result.dataValue': [
    '{coal} coal and {gangue} gangue crops of {lumps} lumps, version {version}',
    '煤 {coal} 个、矸石 {gangue} 个样本，共 {lumps} 个料块，版本 {version}',
  ],
  'result.recipe': ['Features', '特征方案'],
  'result.split': ['Split', '划分'],
  'result.splitValue': ['{mode}, {train}:{test}, seed {seed}', '{mode}，{train}:{test}，种子 {seed}'],
  'result.made': ['Made', '生成'],
  'result.madeValue': [
    '{time}, in {seconds} s, by GangueLab {release}',
    '{time}，耗时 {seconds} 秒，GangueLab {release}',
  ],
} as const satisfies Texts;

export type ResultTextKey = keyof typeof resultTexts;
export type Translate = (key: ResultTextKey, values?: TextValues) => string;

/** For the command line and reports. */
export function translator(language: Language): Translate {
  return (key, values) => formatText(resultTexts[key], language, values);
}
