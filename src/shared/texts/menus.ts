import type { Texts } from './text.ts';

/** The desktop shell's own menus and questions, which follow the system's language. */
export const menuTexts = {
  file: ['&File', '文件(&F)'],
  recent: ['Recent projects', '最近的项目'],
  quit: ['Quit', '退出'],
  view: ['&View', '视图(&V)'],
  zoomIn: ['Larger', '放大'],
  zoomOut: ['Smaller', '缩小'],
  resetZoom: ['Actual size', '实际大小'],
  togglefullscreen: ['Full screen', '全屏'],
  help: ['&Help', '帮助(&H)'],
  manual: ['Manual', '使用手册'],
  log: ['Show the log file', '显示日志文件'],
  about: ['About GangueLab', '关于 GangueLab'],
  replaceQuestion: ['{path} exists. Replace it?', '{path} 已存在，要替换吗？'],
} as const satisfies Texts;
