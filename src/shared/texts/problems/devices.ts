import type { Texts } from '../text.ts';

export const devicesProblems = {
  serialPortMissing: [
    'There is no serial port {port}. Plug in the adapter and check the port name in rig settings.',
    '找不到串口 {port}。请插好转换器，并在设备设置中核对串口名称。',
  ],
  serialPortBusy: [
    'Serial port {port} is in use. Close the other program that has it open.',
    '串口 {port} 已被占用。请关闭正在使用它的其他程序。',
  ],
  serialPortForbidden: [
    'This account may not open {port}. Add it to the dialout group and log in again.',
    '当前账户无权打开 {port}。请将其加入 dialout 组后重新登录。',
  ],
  serialPortShared: [
    'Two devices are set to serial port {port}. Give each its own adapter, so that nothing can delay stopping the belt.',
    '有两台设备都设为串口 {port}。请为每台设备单独配一个转换器，以免延误皮带停机。',
  ],
  linkUnavailable: [
    'Cannot connect to {port} ({reason}). Check the cable and the address in rig settings.',
    '无法连接 {port}（{reason}）。请检查线缆，并在设备设置中核对地址。',
  ],
  linkLost: ['The connection to {port} was lost. Check the cable.', '与 {port} 的连接已断开。请检查线缆。'],
  linkSilent: [
    'No valid reply on {port}. Check the power and wiring, and that the protocol and link settings match the device.',
    '{port} 没有有效应答。请检查电源和接线，并确认协议和通信参数与设备一致。',
  ],
  linkGarbled: [
    'A garbled reply came on {port}. Check the protocol, baud rate and shielding, and keep the cable away from motor leads.',
    '{port} 的应答是乱码。请检查协议、波特率和屏蔽，并让通信线远离电机线。',
  ],
  modbusRefused: [
    'The device on {port} refused register {register} (Modbus exception {exception}). Check its model against rig settings.',
    '{port} 上的设备拒绝访问寄存器 {register}（Modbus 异常码 {exception}）。请核对设备型号与设备设置。',
  ],
  deviceClosed: ['The device has been disconnected.', '设备已断开。'],
  lightsRefused: [
    'The light controller on {port} refused the command {request}. Check the protocol, and that it has two channels.',
    '{port} 上的光源控制器拒绝了命令 {request}。请核对协议，并确认它有两个通道。',
  ],
  lightsDiffer: [
    'The lights are at {actual}, not the {wanted} that was set. A knob may have been turned; set the levels again.',
    '光源亮度为 {actual}，而不是设定的 {wanted}。可能有人转动了旋钮，请重新设定亮度。',
  ],
  driveNotRecognised: [
    'The drive does not answer as the chosen profile should (register {register}), so it is given no commands. Check the make on its nameplate.',
    '变频器的应答与所选型号不符（寄存器 {register}），因此不向它发送任何命令。请核对铭牌上的品牌。',
  ],
  driveAmbiguous: [
    'The drive also answers like the {other} profile, where this stop command means run, so it is given no commands. Check the make on its nameplate.',
    '变频器的应答也符合 {other} 型号，而当前的停机命令对该型号意味着运行，因此不向它发送任何命令。请核对铭牌上的品牌。',
  ],
  driveFault: [
    'The drive reports a fault (value {code}). Look up the code on its display, remove the cause and reset it on its panel.',
    '变频器报告故障（数值 {code}）。请查看其显示的故障码，排除原因后在面板上复位。',
  ],
  driveTimeoutOff: [
    "The drive's communication timeout is off, so the belt would run on if this computer failed. Set it to 2 s on the drive.",
    '变频器的通信超时未开启，电脑故障时皮带会继续运行。请在变频器上将其设为 2 秒。',
  ],
  driveTimeoutTooShort: [
    "The drive's communication timeout of {seconds} s is too short to keep fed. Set it to 2 s on the drive.",
    '变频器的通信超时为 {seconds} 秒，时间太短，无法保证按时通信。请在变频器上将其设为 2 秒。',
  ],
  driveTimeoutIgnored: [
    'The drive is set to keep running when communication is lost (reaction {reaction}). Set it to stop.',
    '变频器被设为通信中断后继续运行（处理方式 {reaction}）。请将其改为停机。',
  ],
  driveTimeoutUnconfirmed: [
    "This drive's communication timeout cannot be read. Set it to 2 s on the drive, then confirm that in rig settings.",
    '无法读取此变频器的通信超时。请在变频器上将其设为 2 秒，然后在设备设置中确认。',
  ],
  driveIgnoresCommand: [
    'The drive took the command but did not act on it. Set its command and frequency sources to communication.',
    '变频器收到了命令但没有执行。请将其运行指令来源和频率来源设为通信。',
  ],
  beltSpeedOutOfRange: [
    'The belt speed must be above 0 and at most {max} m/s, not {value}.',
    '皮带速度必须大于 0 且不超过 {max} m/s，不能是 {value}。',
  ],
  beltStartCancelled: ['The start was cancelled by Stop.', '启动已被停止命令取消。'],
  beltStillStopping: ['The belt is still stopping. Start it once it is at rest.', '皮带正在停机。请等它停稳后再启动。'],
  beltStoppedAtDrive: [
    'The belt was stopped at the drive. It stays stopped until you start it.',
    '皮带已在变频器一侧被停止。再次启动前它将保持停止。',
  ],
  beltRunningUnasked: [
    'The belt is running, but was not started from here. Press Stop to stop it.',
    '皮带正在运行，但不是从这里启动的。按“停止”可使其停机。',
  ],
  beltStopUnconfirmed: [
    'The drive has not confirmed the stop: THE BELT MAY STILL BE MOVING. Use the emergency stop, then check the drive, its cable and its settings.',
    '变频器未确认停机：皮带可能仍在运行！请按下急停按钮，然后检查变频器、线缆和设置。',
  ],
} as const satisfies Texts;
