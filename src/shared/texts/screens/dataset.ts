import type { Texts } from '../text.ts';

export const datasetTexts = {
  'job.import': ['Importing', '正在导入'],
  'job.features': ['Computing features', '正在提取特征'],

  'dataset.all': ['All', '全部'],
  'dataset.empty': [
    'No crops yet. Import a folder that has coal and gangue subfolders or a labels.csv, or capture at the rig.',
    '还没有样本。请导入含“煤”“矸石”子文件夹或 labels.csv 的文件夹，或到采集页面采集。',
  ],
  'dataset.noMatch': ['No crop matches this filter.', '没有符合筛选条件的样本。'],
  'dataset.crops': ['Crops', '样本'],
  'dataset.crop': ['Crop {id}', '样本 {id}'],
  'dataset.simulatedMark': ['sim', '模拟'],
  'dataset.selected': ['{count} selected', '已选 {count} 个'],
  'dataset.selectHint': [
    'Click crops to see or relabel them. Shift takes a range, and Ctrl adds one.',
    '点击样本可查看或修改标签。按住 Shift 连选，按住 Ctrl 多选。',
  ],
  'dataset.relabel': ['Relabel as', '改标为'],
  'dataset.lump': ['Lump', '料块'],
  'dataset.ownLump': ['Its own', '独立料块'],
  'dataset.file': ['File', '文件'],
  'dataset.batch': ['Batch', '批次'],
  'dataset.stored': ['Stored', '保存时间'],
  'dataset.resized': ['Resized by', '缩放倍数'],
  'dataset.conditions': ['Taken at', '采集条件'],
  'dataset.conditionsValue': [
    '{exposureUs} µs, {gainDb} dB, lights {lights}, {speed} m/s',
    '{exposureUs} µs，{gainDb} dB，光源 {lights}，{speed} m/s',
  ],
  'dataset.wholeLump': ['The whole lump', '整块物料'],

  'import.title': ['Import folder', '导入文件夹'],
  'import.encoding': ['Encoding of labels.csv', 'labels.csv 的编码'],
  'import.again': ['Import again', '重新导入'],
  'import.result': [
    'Imported {imported} ({coal} coal, {gangue} gangue). {duplicates} were already stored.',
    '已导入 {imported} 个（煤 {coal}，矸石 {gangue}）。{duplicates} 个此前已保存。',
  ],

  'split.title': ['Training and test', '训练集与测试集'],
  'split.draw': ['Split 7:3', '按 7:3 划分'],
  'split.seed': ['Seed', '种子'],
  'split.source': ['Crops', '样本来源'],
  'split.stale': [
    'Crops or labels have changed since this split. Split again.',
    '划分之后样本或标签有变动，请重新划分。',
  ],
  'split.hint.lump': ['All crops of a lump stay on one side.', '同一料块的样本只会出现在一边。'],
  'split.hint.random': ['As in the paper: one lump can be on both sides.', '与论文相同：同一料块可能出现在两边。'],
  'part.train': ['Training', '训练集'],
  'part.test': ['Test', '测试集'],
  'source.real': ['Real', '真实'],
  'source.simulated': ['Simulated', '模拟'],
  'source.both': ['Both', '两者'],
} as const satisfies Texts;
