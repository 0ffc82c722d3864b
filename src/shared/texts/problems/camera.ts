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
} as const satisfies Texts;
