import type { Texts } from '../text.ts';

export const cameraProblems = {
  cameraLost: [
    'The camera has disconnected. Check its USB cable; it reconnects by itself.',
    '相机已断开。请检查 USB 线，接好后会自动重连。',
  ],
  cameraClosed: ['The camera has been closed.', '相机已关闭。'],
  cameraSilent: [
    'The camera is connected but sends no frames. If this lasts, unplug it for five seconds and use a USB 3 port with no hub.',
    '相机已连接，但没有图像。若持续如此，请拔下相机五秒后重插，并直接接到 USB 3 接口，不要经过集线器。',
  ],
  cameraSlow: [
    'The camera delivers {deliveredFps} frames/s instead of {expectedFps}. Use a USB 3 port and cable, with no hub.',
    '相机实际帧率为 {deliveredFps} 帧/秒，应为 {expectedFps}。请使用 USB 3 接口和线缆，不要经过集线器。',
  ],
  cameraDropping: [
    'Frames are being lost: {deliveredFps} of {expectedFps} frames/s get through. Close other programs or lower the frame rate, and check the USB cable.',
    '正在丢帧：每秒 {expectedFps} 帧中只收到 {deliveredFps} 帧。请关闭其他程序或降低帧率，并检查 USB 线。',
  ],
  cameraTriggersMissed: [
    'Software triggers that gave no frame: {count}. Leave at least one frame time between triggers.',
    '有 {count} 次软触发没有得到图像。两次触发之间请至少间隔一帧的时间。',
  ],
  cameraNotOnSoftwareTrigger: [
    'Set the camera’s trigger to software before firing one.',
    '请先把相机的触发方式设为软触发。',
  ],
  cameraFormatUnsupported: [
    'This camera has no pixelFormat {pixelFormat}. It offers: {supported}.',
    '此相机不支持像素格式 {pixelFormat}。可用格式：{supported}。',
  ],
  cameraNotFound: [
    'No USB camera was found. Check the cable, and that the MVS viewer lists the camera.',
    '未找到 USB 相机。请检查线缆，并确认 MVS 客户端能看到相机。',
  ],
  cameraSerialNotFound: [
    'No camera has the serial number {serialNumber}. Attached: {attached}. Check its cable, or choose another in the rig settings.',
    '没有序列号为 {serialNumber} 的相机。已连接：{attached}。请检查线缆，或在设备设置中另选一台。',
  ],
  cameraAmbiguous: [
    'Several cameras are attached: {attached}. Choose one by its serial number in the rig settings.',
    '连接了多台相机：{attached}。请在设备设置中按序列号选择一台。',
  ],
  cameraInUse: [
    'Another program has the camera. Close the MVS viewer and other camera programs; on Linux, also check the USB permissions. ({step}, {status})',
    '相机被其他程序占用。请关闭 MVS 客户端及其他相机程序；在 Linux 上还需检查 USB 权限。（{step}，{status}）',
  ],
  cameraLacksFeature: [
    'This camera does not support {step}. Check its model and firmware in the MVS viewer. ({status})',
    '此相机不支持 {step}。请在 MVS 客户端中核对型号和固件。（{status}）',
  ],
  cameraSettingLocked: [
    'The camera has locked {step}. Load its Default user set in the MVS viewer, then replug it. ({status})',
    '相机锁定了 {step}。请在 MVS 客户端中加载默认用户集，然后重新插拔相机。（{status}）',
  ],
  cameraValueRefused: [
    'The camera refused the value for {step}. Choose one within the range that the MVS viewer shows. ({status})',
    '相机不接受 {step} 的取值。请在 MVS 客户端显示的范围内选择。（{status}）',
  ],
  cameraUsbFault: [
    'The camera does not answer over USB. Unplug it for five seconds, and keep its cable away from the belt drive. ({step}, {status})',
    '相机的 USB 通信无响应。请拔下相机五秒后重插，并让线缆远离皮带变频器。（{step}，{status}）',
  ],
  cameraUsbBandwidth: [
    'The USB link cannot carry the frames. Give the camera a USB 3 port of its own, or lower the frame rate. ({step}, {status})',
    'USB 带宽不足。请让相机单独使用一个 USB 3 接口，或降低帧率。（{step}，{status}）',
  ],
  cameraUsbDriver: [
    'The camera’s USB driver is missing or is another maker’s. Reinstall MVS with its USB driver. ({step}, {status})',
    '相机的 USB 驱动缺失或被其他厂商的驱动替换。请重新安装 MVS 及其 USB 驱动。（{step}，{status}）',
  ],
  cameraOnUsb2: [
    'The camera is on a USB 2 link, which is too slow for it. Use a USB 3 port and cable, with no hub.',
    '相机工作在 USB 2 链路上，速度不够。请使用 USB 3 接口和线缆，不要经过集线器。',
  ],
  cameraUsbMemory: [
    'Linux allows {limitMb} MB for USB transfers, and the camera may need {neededMb} MB. As root, write 1000 to /sys/module/usbcore/parameters/usbfs_memory_mb.',
    'Linux 只允许 USB 传输使用 {limitMb} MB 内存，而相机可能需要 {neededMb} MB。请以 root 身份向 /sys/module/usbcore/parameters/usbfs_memory_mb 写入 1000。',
  ],
  cameraOutOfMemory: [
    'There is too little memory for the camera’s frames. Close other programs, or use a smaller region. ({step}, {status})',
    '内存不足，无法缓存图像。请关闭其他程序，或缩小图像区域。（{step}，{status}）',
  ],
  cameraNoUsableFormat: [
    'This camera offers no 8-bit Bayer, RGB or monochrome format, so it cannot be used.',
    '此相机没有 8 位的 Bayer、RGB 或黑白格式，无法使用。',
  ],
  cameraFrameUnreadable: [
    'The MVS library reports an unknown pixel type, {pixelType}. Install the 64-bit MVS release made for this system.',
    'MVS 库报告了未知的像素类型 {pixelType}。请安装适用于本系统的 64 位 MVS。',
  ],
  cameraFrameTooLarge: [
    'A frame of {bytes} bytes does not fit the {capacity} bytes kept for it. Restart GangueLab after changing cameras.',
    '一帧图像有 {bytes} 字节，超过了预留的 {capacity} 字节。更换相机后请重启 GangueLab。',
  ],
  mvsNotInstalled: [
    'Hikrobot’s MVS library is not at {path}. Install MVS, or give the library’s path in the rig settings.',
    '在 {path} 未找到海康机器人 MVS 库。请安装 MVS，或在设备设置中填写库的路径。',
  ],
  mvsNotLoadable: [
    '{path} could not be loaded. It must be the 64-bit MVS library, SDK 3.0 or later, in its own folder. ({message})',
    '无法加载 {path}。它必须是 64 位的 MVS 库（SDK 3.0 或更高），并位于原安装目录中。（{message}）',
  ],
  mvsIncomplete: [
    'Part of MVS is missing or of another version. Reinstall MVS; on Linux, start GangueLab with the library’s folder in LD_LIBRARY_PATH. ({step}, {status})',
    'MVS 的部分文件缺失或版本不一致。请重新安装 MVS；在 Linux 上，启动 GangueLab 时请把库所在目录加入 LD_LIBRARY_PATH。（{step}，{status}）',
  ],
  mvsFailed: [
    'The MVS library failed at {step} with status {status}. Replug the camera and restart GangueLab; if it recurs, give Hikrobot’s support this status.',
    'MVS 库在 {step} 处出错，状态码 {status}。请重新插拔相机并重启 GangueLab；若再次出现，请把状态码告知海康机器人技术支持。',
  ],
} as const satisfies Texts;
