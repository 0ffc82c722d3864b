import type { Texts } from '../text.ts';

export const generalProblems = {
  unexpected: ['Something went wrong: {message}', '发生意外错误：{message}'],
  cancelled: ['Cancelled.', '已取消。'],
  jobRunning: ['That work is already under way. Wait for it, or cancel it.', '该任务正在进行。请等待完成或先取消。'],
  workUnderWay: [
    'Work on this project is under way. Let it finish, or cancel it, first.',
    '当前项目有任务正在进行。请等待完成或先取消。',
  ],
  settingOutOfRange: [
    '{setting} must be between {min} and {max}, not {value}.',
    '{setting} 必须在 {min} 到 {max} 之间，不能是 {value}。',
  ],
  settingTooSmall: ['{setting} must be at least {min}, not {value}.', '{setting} 不能小于 {min}，当前为 {value}。'],
  settingTooLarge: ['{setting} must be at most {max}, not {value}.', '{setting} 不能大于 {max}，当前为 {value}。'],
  settingNotAChoice: [
    '{setting} must be one of {choices}, not {value}.',
    '{setting} 必须是 {choices} 之一，不能是 {value}。',
  ],
  settingNotANumber: ['{setting} must be a number, not {value}.', '{setting} 必须是数字，不能是 {value}。'],
  settingNotWhole: ['{setting} must be a whole number, not {value}.', '{setting} 必须是整数，不能是 {value}。'],
  settingMissing: ['{setting} needs a value.', '{setting} 不能为空。'],
  settingUnknown: ['There is no setting called {setting}.', '没有名为 {setting} 的设置。'],
  settingInvalid: ['{setting} is not valid: {message}', '{setting} 无效：{message}'],

  stationDied: [
    'The station stopped unexpectedly ({cause}). The belt was told to stop, and stored crops are safe.',
    '工作站进程意外退出（{cause}）。已向传送带发出停止命令，已保存的样本不受影响。',
  ],
  beltMayBeRunning: [
    'The station has stopped, but the belt may still be running: stop it at the drive. {reason}',
    '工作站进程已退出，但传送带可能仍在运行：请在变频器上停机。{reason}',
  ],
  stationGone: [
    'The connection to the station is closed. Start GangueLab again.',
    '与工作站的连接已断开。请重新启动 GangueLab。',
  ],
  portTaken: ['Port {port} is in use. Choose another with --port.', '端口 {port} 已被占用。请用 --port 选择其他端口。'],

  noRig: ['No rig is connected.', '尚未连接设备。'],
  rigBusy: ['Stop the belt and the tray first.', '请先停止传送带和自动采集。'],
  notSimulated: ['Only the simulated rig can do that.', '只有模拟设备支持此操作。'],
  beltStoppedForFault: ['The belt was stopped. {reason}', '传送带已停止。{reason}'],
  storingTooSlow: ['The disk cannot store crops as fast as they come.', '磁盘写入速度跟不上采集速度。'],
  rigFileMalformed: [
    'The rig settings {path} are not valid JSON in UTF-8: {message}',
    '设备设置 {path} 不是有效的 UTF-8 JSON：{message}',
  ],
  rigFileTooNew: [
    'The rig settings {path} were saved by a newer GangueLab. Update GangueLab.',
    '设备设置 {path} 由更新版本的 GangueLab 保存。请升级软件。',
  ],
  beltNotAllowed: [
    'This rig has a real belt. Keep hands clear and add --start-belt to let the command move it.',
    '该设备连接了真实传送带。请确认手已远离，并加上 --start-belt 允许命令启动它。',
  ],
  trayRunning: ['A tray is being captured. Finish it first.', '正在自动采集一盘物料。请先结束。'],
  cropRepeated: ['That very picture is already stored.', '完全相同的图片已保存过。'],
  captureEnded: [
    'Capture ended with {stored} of {count} stored. {reason}',
    '采集提前结束，已保存 {stored}/{count}。{reason}',
  ],
  noLumpsSeen: ['No usable lump came for {seconds} s.', '{seconds} 秒内没有可用的料块。'],
  demoFolderInUse: ['{path} already holds a demo. Choose another folder.', '{path} 中已有演示项目。请换一个文件夹。'],
} as const satisfies Texts;
