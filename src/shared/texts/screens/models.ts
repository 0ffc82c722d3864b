import type { Texts } from '../text.ts';

export const modelTexts = {
  'job.train': ['Training', '正在训练'],
  'job.classify': ['Classifying', '正在分类'],
  'job.contest': ['Comparing', '正在对比'],

  'models.new': ['New model', '新建模型'],
  'models.train': ['Train model', '开始训练'],
  'models.stored': ['Stored models', '已保存的模型'],
  'models.heading': ['Model {id}', '模型 {id}'],
  'models.entry': ['{method}, test accuracy {accuracy}', '{method}，测试集准确率 {accuracy}'],
  'models.empty': [
    'Train a model, then export it as one file. Classifying needs nothing but that file.',
    '训练一个模型并导出为单个文件。分类时只需要这个文件。',
  ],
  'models.export': ['Export model', '导出模型'],
  'models.classify': ['Classify a folder', '对文件夹分类'],
  'models.testNote': ['on {count} crops that it never saw', '基于 {count} 个未参与训练的样本'],
  'models.trainNote': ['on the {count} crops that it learned from', '基于 {count} 个训练样本'],
  'models.parametersValue': ['C = {c}, g = {g} (gamma = {gamma})', 'C = {c}，g = {g}（gamma = {gamma}）'],
  'models.verdicts': ['{coal} called coal, {gangue} called gangue', '判为煤 {coal} 个，判为矸石 {gangue} 个'],
  'models.verdict': ['Verdict', '判定'],
  'models.score': ['Score (above 0: gangue)', '得分（大于 0 为矸石）'],
} as const satisfies Texts;

/** Written into a model's card, in both languages. */
export const limitTexts = {
  fewLumps: [
    'Tested on only {lumps} lumps: its accuracy on others may differ by ten points or more.',
    '测试只用了 {lumps} 个料块：在其他料块上的准确率可能相差十个百分点以上。',
  ],
  noImaging: [
    'Its crops came without camera settings, so the line cannot check that its camera is set alike.',
    '样本没有相机参数记录，在线分选时无法核对相机设置是否一致。',
  ],
  mixedImaging: [
    'Only {alikeCrops} of its {trainCrops} training crops were taken with the settings that the line will use.',
    '{trainCrops} 个训练样本中，只有 {alikeCrops} 个是按在线分选将采用的参数拍摄的。',
  ],
} as const satisfies Texts;
