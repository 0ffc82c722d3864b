import type { Texts } from './text.ts';

/** The words of a comparison's verdict and analyses. */
export const findingTexts = {
  'topic.summary': ['Summary', '结论'],
  'topic.accuracy': ['Accuracy', '准确率'],
  'topic.runs': ['Each run', '各次运行'],
  'topic.tests': ['Statistical tests', '统计检验'],
  'topic.plant': ['At the plant', '生产指标'],
  'topic.search': ['Search and PCA', '寻优与 PCA'],
  'topic.errors': ['Errors', '错分分析'],
  'topic.repeat': ['To repeat it', '复现信息'],
  'topic.data': ['Data', '原始数据'],

  'verdict.oneRun': ['One run is too few to judge by. Ask for more runs.', '只运行一次无法判断。请增加运行次数。'],
  'verdict.alone': [
    '{name} sorts {mean} of test crops correctly (95% interval {low} to {high}).',
    '{name} 的测试准确率为 {mean}（95% 置信区间 {low} 至 {high}）。',
  ],
  'verdict.tie': [
    'No real difference: on these crops, every gap could be chance.',
    '没有实质差异：在这些样本上，各项差距都可能出于偶然。',
  ],
  'verdict.open': [
    'No proven difference: the gaps would matter, but these crops are too few to rule out chance.',
    '差异未获证实：差距不小，但样本太少，无法排除偶然。',
  ],
  'verdict.real': [
    'A real difference in {real} of the pairs tested ({pairs} in all).',
    '在检验的 {pairs} 组对比中，{real} 组存在实质差异。',
  ],
  'verdict.win': ['{name} is more accurate than {beaten}.', '{name} 的准确率高于：{beaten}。'],
  'verdict.beaten': ['{name} (by {gain} points)', '{name}（高 {gain} 个百分点）'],
  'verdict.largestGap': [
    'The largest unproven gap is {gain} points, for {ahead} over {behind}; it may truly be anything from {low} to {high}.',
    '未证实的差距中，最大的是 {ahead} 比 {behind} 高 {gain} 个百分点；真实差距可能在 {low} 至 {high} 之间。',
  ],

  'test.title': ['Paired tests of test accuracy', '测试准确率的配对检验'],
  'test.none': [
    'A test needs two or more methods or recipes, and two or more runs.',
    '检验需要至少两种方法或特征方案，且至少运行两次。',
  ],
  'test.pair': ['Pair', '对比'],
  'test.gap': ['Gap (points)', '差距（百分点）'],
  'test.holm': ['Holm p', 'Holm 校正 p'],
  'test.verdict': ['Verdict', '结论'],
  'test.real': ['Real', '有差异'],
  'test.unproven': ['Unproven', '未证实'],
  'test.note': [
    "Nadeau and Bengio's corrected resampled t test, which allows for overlapping splits. A gap is real when p, after Holm's correction for testing several pairs, is below 0.05. The intervals hold for all pairs together (Bonferroni).",
    '采用 Nadeau 与 Bengio 的校正重采样 t 检验，已考虑各次划分的重叠。经 Holm 多重比较校正后 p 小于 0.05 即判为有差异。各置信区间对全部对比同时成立（Bonferroni）。',
  ],
  'test.formula': [
    't = mean gap / √((1 / runs + test crops / training crops) × variance of the gaps)',
    't = 平均差距 / √((1 / 运行次数 + 测试样本数 / 训练样本数) × 差距的方差)',
  ],

  'aim.accuracy': ['Best accuracy', '准确率最高'],
  'aim.feed': ['Fewest errors at {feed} gangue', '含矸 {feed} 时错分最少'],
  'aim.purity': ['At most {limit} gangue in the coal', '煤中带矸不超过 {limit}'],
  'aim.yield': ['At most {limit} of the coal lost', '煤损失不超过 {limit}'],
  'plant.aim': ['Aim', '目标'],
  'plant.threshold': ['Threshold', '阈值'],
  'plant.accuracy': ['Accuracy', '准确率'],
  'plant.boundary': ["The SVM's own boundary", 'SVM 自身的分界面'],
  'plant.rates': ['Sorting a feed of {feed} gangue', '入料含矸 {feed} 时的分选效果'],
  'plant.ratesNote': [
    'Aim: {aim}. Each run chose its threshold from out-of-fold scores of its training crops; the median is shown. The rates pool the test crops of all runs, so they can miss a limit. All shares count lumps, not mass.',
    '目标：{aim}。每次运行根据训练样本的折外得分选定阈值，表中为其中位数。各项指标由所有运行的测试样本合并算得，因此可能超出上限。所有比例均按块数计，而非按质量计。',
  ],
  'plant.formulas': [
    'f = share of gangue in the feed, Rc = coal recall, Rg = gangue recall\nGangue in coal = f(1 − Rg) / (f(1 − Rg) + (1 − f)Rc)\nCoal lost = 1 − Rc\nCoal in reject = (1 − f)(1 − Rc) / ((1 − f)(1 − Rc) + f Rg)',
    'f = 入料含矸率，Rc = 煤召回率，Rg = 矸石召回率\n煤中带矸率 = f(1 − Rg) / (f(1 − Rg) + (1 − f)Rc)\n煤损失率 = 1 − Rc\n矸中带煤率 = (1 − f)(1 − Rc) / ((1 − f)(1 − Rc) + f Rg)',
  ],
  'plant.goals': ['What each aim costs: {name}', '各目标的代价：{name}'],
  'plant.focusNote': [
    '{name} is shown because it did best in cross-validation inside the training parts. Test crops played no part in that choice.',
    '此处展示 {name}，因为它在训练集内部的交叉验证中表现最好。测试样本未参与这一选择。',
  ],
  'plant.roc': ['ROC, mean over runs', 'ROC 曲线（各次运行的均值）'],
  'plant.rocAcross': ['Coal lost (%)', '煤损失率（%）'],
  'plant.rocUp': ['Gangue rejected (%)', '矸石选出率（%）'],

  'learning.title': ['Learning curve', '学习曲线'],
  'learning.unit.lump': ['lumps', '料块'],
  'learning.unit.random': ['crops', '样本'],
  'learning.axis': ['Training {unit}', '训练{unit}数'],
  'learning.above': ['+1 standard deviation', '+1 个标准差'],
  'learning.below': ['−1 standard deviation', '−1 个标准差'],
  'learning.yes': ['More {unit} should help.', '增加{unit}应能提高准确率。'],
  'learning.perhaps': [
    'More {unit} may help, but the rise could be chance.',
    '增加{unit}可能有帮助，但这一上升也可能出于偶然。',
  ],
  'learning.unclear': [
    'The curve looks flat, but is too uncertain to say whether more {unit} would help.',
    '曲线看起来平缓，但不确定性太大，无法判断增加{unit}是否有帮助。',
  ],
  'learning.no': ['More {unit} of the same kind are unlikely to help.', '增加同类{unit}不太可能有帮助。'],
  'learning.gain': [
    'Going from half the {unit} to all gained {gain} points (95% interval {low} to {high}, {runs} runs).',
    '{unit}从一半增至全部，准确率提高 {gain} 个百分点（95% 置信区间 {low} 至 {high}，{runs} 次运行）。',
  ],

  'errors.coal': ['Coal most often called gangue: {name}', '最常被判为矸石的煤：{name}'],
  'errors.gangue': ['Gangue most often called coal: {name}', '最常被判为煤的矸石：{name}'],
  'errors.note': [
    'Under each crop: its number, and times wrong / times tested.',
    '图下为样本编号，以及错分次数 / 测试次数。',
  ],
  'errors.none': ['None, in any run.', '所有运行中均未出现。'],
  'errors.groups': ['Accuracy by batch and condition: {name}', '按批次和条件统计的准确率：{name}'],
  'errors.group': ['Group', '分组'],
  'errors.crops': ['Crops', '样本数'],
  'errors.tests': ['Times tested', '测试次数'],
  'errors.errors': ['Times wrong', '错分次数'],
  'errors.groupsNote': [
    'Up to ten groups of each kind, least accurate first. A condition that never varied is left out.',
    '每类最多列出十组，准确率最低的在前。没有变化的条件不列出。',
  ],
  'factor.batch': ['Batch', '批次'],
  'factor.profile': ['Calibration profile', '标定方案'],
  'factor.exposure': ['Exposure', '曝光'],
  'factor.gain': ['Gain', '增益'],
  'factor.lights': ['Light levels', '光源亮度'],
  'factor.lux': ['Illuminance', '照度'],
  'factor.beltSpeed': ['Belt speed', '带速'],
  'factor.lump': ['Lump', '料块'],

  'search.landscape': ['Fitness landscape and search paths, first run', '适应度地形与寻优路径（第一次运行）'],
  'search.landscapeNote': [
    "Shades show cross-validated accuracy. A path joins a method's best candidates so far; the large mark is its choice.",
    '灰度表示交叉验证准确率。路径连接各方法历次的最优候选解，大标记为其最终选择。',
  ],
  'search.gammaAxis': ['log2 relative gamma', 'log2 相对 gamma'],
  'search.variance': ['PCA variance', 'PCA 累计贡献率'],
  'search.varianceAxis': ['Variance held (%)', '累计贡献率（%）'],
  'search.varianceNote': [
    'Mean over runs. The mark is at the number of components kept.',
    '各次运行的均值。标记处为保留的主成分数。',
  ],
  'search.kept': ['{name}, {components} kept', '{name}，保留 {components} 个'],
  'search.effort': ['Time and candidates', '耗时与候选解数量'],
  'search.effortNote': ['Candidates and time are summed over {runs} runs.', '候选解数量与耗时为 {runs} 次运行的总和。'],

  'repeat.title': ['Data, seeds and command', '数据、种子与命令'],
  'repeat.version': ['Dataset version', '数据集版本'],
  'repeat.seeds': ['Seeds, one a run', '种子（每次运行一个）'],
  'repeat.release': ['Release', '软件版本'],
  'repeat.profile': ['{name} ({crops} crops)', '{name}（{crops} 个样本）'],
  'repeat.leftProfile': [
    '{name}, with settings changed since ({crops} crops)',
    '{name}，此后设置有改动（{crops} 个样本）',
  ],
  'repeat.noProfile': ['None recorded', '无记录'],
} as const satisfies Texts;
