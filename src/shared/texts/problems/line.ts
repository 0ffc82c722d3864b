import type { Texts } from '../text.ts';

export const lineProblems = {
  lineRunning: ['The line is running. Finish it on the Line screen first.', '分选正在运行。请先在“分选”页面结束运行。'],
  lineNotRunning: ['The line is not running.', '分选尚未运行。'],
  ejectRefused: ['Ejecting cannot be switched on. {reason}', '无法开启喷吹。{reason}'],
  ejectingSwitchedOff: ['Ejecting was switched off. {reason}', '喷吹已被关闭。{reason}'],
  noEjector: ['This rig has no ejector. Add one in rig settings.', '尚未配置喷吹装置。请在设备设置中添加。'],
  ejectNeedsLiveFrames: [
    'Pulses are timed from a live camera with its trigger off.',
    '喷吹定时需要实时相机，且触发方式须为“关闭”。',
  ],
  modelIsSimulated: [
    'This model was trained on simulated crops, so its verdicts on real lumps mean nothing. Train one on real crops.',
    '此模型用模拟样本训练，对真实物料的判别没有意义。请用真实样本重新训练。',
  ],
  imagingUnlikeModel: [
    "{setting} is {found}, but the model's crops were taken with {expected}. Set it back, or train a model on crops taken this way.",
    '{setting} 当前为 {found}，而模型的样本是在 {expected} 下采集的。请改回原值，或用当前条件下的样本重新训练。',
  ],
  ejectorLost: [
    "The ejector's PLC is out of reach, so nothing is ejected. {reason}",
    '无法与喷吹 PLC 通信，已暂停喷吹。{reason}',
  ],
  brightnessDrift: [
    'The latest lumps are {percent}% as bright as the training crops. Check the lights and the lens, and whether the feed is wetter.',
    '最近料块的亮度为训练样本的 {percent}%。请检查光源和镜头，并留意来料干湿是否变化。',
  ],
  featureDrift: [
    'The latest lumps look unlike the training crops. Check the focus and the lens; if the feed has changed, label new crops and train again.',
    '最近料块的特征已偏离训练样本。请检查对焦和镜头；若来料已变化，请标注新样本并重新训练。',
  ],
  pulsesLate: [
    'Some pulses would have come too late, and were not fired. Slow the belt, move the ejector further away, or close other programs.',
    '部分喷吹来不及执行，已放弃。请降低带速、加大喷嘴距离，或关闭其他程序。',
  ],
  lumpsOutsideLanes: [
    "Some lumps to be ejected lay outside every lane. Check the ejector's number and width of lanes.",
    '部分应喷吹的料块不在任何通道内。请核对喷吹通道的数量和宽度。',
  ],
  framesDropped: [
    'Frames are being dropped, so lumps may pass unseen. Close other programs, and check the camera cable.',
    '正在丢帧，可能漏检料块。请关闭其他程序，并检查相机线缆。',
  ],
  lineRecordsFailed: [
    'Some records of this run could not be written. {reason}',
    '本次运行的部分记录未能写入。{reason}',
  ],
  notADecisionsFile: [
    '{path} holds something other than decisions. Choose another name.',
    '{path} 中不是判别记录。请换一个文件名。',
  ],
  noShifts: ['{path} holds no shift totals yet. Run the line first.', '{path} 中还没有班次统计。请先运行分选。'],
  shiftRecordDamaged: [
    'The shift record {path} is damaged or from a newer GangueLab. Move it elsewhere to read the others.',
    '班次记录 {path} 已损坏，或来自更新版本的 GangueLab。将其移走后即可读取其余记录。',
  ],
  shiftsNeedCsv: ['The name {path} must end in .csv.', '文件名 {path} 须以 .csv 结尾。'],
} as const satisfies Texts;
