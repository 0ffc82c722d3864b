import type { Texts } from '../text.ts';

export const captureTexts = {
  'capture.preview': ['Live picture', '实时画面'],
  'capture.noPicture': ['Waiting for a picture from the camera', '正在等待相机画面'],
  'capture.zoom': ['Zoom (Z)', '缩放 (Z)'],
  'capture.zoomLevel': ['{zoom}×', '{zoom}×'],
  'capture.clipping': ['Show clipping (X)', '显示过曝 (X)'],
  'capture.clipped': ['{share}% clipped', '过曝 {share}%'],
  'capture.histogram': ['Brightness histogram', '亮度直方图'],
  'capture.rate': ['{fps} frames/s, {dropped} dropped', '{fps} 帧/秒，丢帧 {dropped}'],
  'capture.trigger': ['Trigger', '软触发'],
  'capture.learning': ['Learning the empty belt: keep it clear', '正在学习空皮带，请勿放料'],
  'capture.counts': ['{stored} stored, {setAside} set aside', '已保存 {stored}，未采用 {setAside}'],

  'capture.tray': ['Tray', '整盘采集'],
  'capture.label': ['Label of the tray (1 to 4)', '本盘标签（1 至 4）'],
  'capture.notes': ['Batch notes: seam, wet or dry', '批次备注：煤层、干湿等'],
  'capture.startTray': ['Start belt and capture', '启动传送带并采集'],
  'capture.finishTray': ['Finish tray', '结束本盘'],

  'capture.byHand': ['One crop by hand', '手动采集单张'],
  'capture.store': ['Store {label}', '存为{label}'],
  'capture.place': ['Place {label}', '放一块{label}'],
  'capture.imaging': ['Imaging', '成像'],
  'capture.exposure': ['Exposure (µs)', '曝光（µs）'],
  'capture.gain': ['Gain (dB)', '增益（dB）'],
  'capture.light': ['Light {number}', '光源 {number}'],
  'capture.beltSpeed': ['Belt (m/s)', '带速（m/s）'],
  'capture.startBelt': ['Start belt', '启动传送带'],

  'capture.latest': ['Latest crops', '最新样本'],
  'capture.setAside': ['Set aside', '未采用'],
  'capture.nothingYet': [
    'Choose the label and start a tray, or put one lump under the camera and press C or G.',
    '选择标签后开始整盘采集；或把一块物料放到相机下，按 C（煤）或 G（矸石）。',
  ],
  'capture.nothingSetAside': [
    'Lumps that give no good crop appear here, with the reason.',
    '无法得到合格样本的料块及其原因会显示在这里。',
  ],
  'setAside.touching': ['Touching', '粘连'],
  'setAside.cutOff': ['Cut off', '不完整'],
  'setAside.blurred': ['Blurred', '模糊'],
  'setAside.tooSmall': ['Too small', '太小'],
} as const satisfies Texts;
