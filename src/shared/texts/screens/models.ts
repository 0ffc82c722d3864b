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
  'models.exportOnnx': ['Export ONNX', '导出 ONNX'],
  'models.exportLibsvm': ['Export LIBSVM', '导出 LIBSVM'],
  'models.card': ['Model card', '模型卡'],
  'models.try': ['Try on pictures', '图片试用'],
  'models.contest': ['Against another model', '与其他模型对比'],

  'models.simulated': ['Simulated crops', '模拟样本'],
  'models.inService': ['In service', '使用中'],
  'models.putInService': ['Put in service', '启用此模型'],
  'models.serviceSince': ['Model {id}, since {time}', '模型 {id}，{time} 启用'],
  'models.noService': [
    'None yet. The line uses the model that you put in service.',
    '尚未启用。在线分选将使用你启用的模型。',
  ],
  'models.rollBack': ['Roll back to model {id}', '回退到模型 {id}'],

  'models.testNote': ['on {count} crops that it never saw', '基于 {count} 个未参与训练的样本'],
  'models.trainNote': ['on the {count} crops that it learned from', '基于 {count} 个训练样本'],
  'models.parametersValue': ['C = {c}, g = {g} (gamma = {gamma})', 'C = {c}，g = {g}（gamma = {gamma}）'],
  'models.threshold': ['Threshold', '判定阈值'],
  'verdict.unknown': ['Unknown', '未知'],
  'models.unknownValue': [
    '{unknown} of {count} test crops are unlike the training crops',
    '{count} 个测试样本中有 {unknown} 个与训练样本不相似',
  ],
  'models.imaging': ['Imaging', '成像参数'],
  'models.imagingValue': [
    'Exposure {exposureUs} µs, gain {gainDb} dB, {pixelFormat}, {mmPerPixel} mm per pixel',
    '曝光 {exposureUs} µs，增益 {gainDb} dB，{pixelFormat}，每像素 {mmPerPixel} mm',
  ],
  'models.profile': ['Calibration profile', '标定方案'],
  'models.limits': ['Limits', '使用限制'],

  'models.drop': ['Drop pictures here. Nothing is added to the project.', '将图片拖到此处。图片不会加入项目。'],
  'models.choosePictures': ['Choose pictures', '选择图片'],
  'models.classify': ['Classify a folder', '对文件夹分类'],
  'models.clear': ['Clear', '清空'],
  'models.waiting': ['{count} to go', '还剩 {count} 张'],
  'models.verdicts': [
    '{coal} called coal, {gangue} called gangue, {unknown} unknown',
    '判为煤 {coal} 个，判为矸石 {gangue} 个，未知 {unknown} 个',
  ],
  'models.unknownNote': [
    'A score above 0 means gangue. An unknown picture is unlike the training crops, so its score is not to be trusted.',
    '得分大于 0 为矸石。“未知”表示图片与训练样本不相似，其得分不可信。',
  ],
  'models.verdict': ['Verdict', '判定'],
  'models.score': ['Score', '得分'],

  'models.rival': ['Other model', '另一个模型'],
  'models.noRival': ['Train a second model to compare this one with.', '再训练一个模型后即可对比。'],
  'models.contestNote': [
    'On {crops} test crops of {lumps} lumps that neither model trained on.',
    '基于两个模型都未训练过的 {lumps} 个料块、{crops} 个测试样本。',
  ],
  'models.noCommonCrops': [
    'No fair comparison is possible: one or the other trained on every test crop, or on its lump. Train both with the split by lump and the same seed.',
    '无法公平对比：每个测试样本或其所在料块都被其中一个模型训练过。请用“按料块”划分和相同的种子训练两个模型。',
  ],
  'models.aloneRight': ['Right where the other is wrong: {count}', '仅此模型判对：{count} 个'],
  'models.unknownCount': ['Unknown: {count}', '未知：{count} 个'],
  'models.disagreements': ['Crops that they disagree on', '两个模型判定不同的样本'],
  'models.rightModel': ['Model {id} right', '模型 {id} 判对'],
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
