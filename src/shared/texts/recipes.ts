import type { Texts } from './text.ts';

export const recipeTexts = {
  'recipe.paper': ['Paper: HOG + LBP', '论文：HOG + LBP'],
  'recipe.hog': ['HOG alone', '仅 HOG'],
  'recipe.lbp': ['LBP alone', '仅 LBP'],
  'recipe.custom': ['Custom', '自定义'],

  'setting.medianPx': ['Median filter (px)', '中值滤波窗口（像素）'],
  'setting.hog': ['HOG', 'HOG'],
  'setting.gamma': ['Gamma correction', 'Gamma 校正'],
  'setting.bins': ['Orientation bins', '方向区间数'],
  'setting.cellPx': ['Cell (px)', '单元大小（像素）'],
  'setting.blockCells': ['Block (cells)', '块大小（单元）'],
  'setting.lbp': ['LBP', 'LBP'],
  'setting.operator': ['Operator', '算子'],
  'setting.points': ['Points P', '采样点数 P'],
  'setting.radiusPx': ['Radius R (px)', '半径 R（像素）'],
  'setting.varianceKept': ['Variance that PCA keeps', 'PCA 累计贡献率'],
  'choice.circular': ['Circular', '圆形'],
  'choice.basic': ['Basic 3x3', '基本 3x3'],
} as const satisfies Texts;
