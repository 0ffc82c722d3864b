import type { Texts } from '../text.ts';

export const cameraProblems = {
  cameraLost: [
    'The camera has disconnected. Check its USB cable; it reconnects by itself.',
    '相机已断开。请检查 USB 线，接好后会自动重连。',
  ],
} as const satisfies Texts;
