import type { Texts } from '../text.ts';

export const framesProblems = {
  noFrameYet: [
    'There is no picture to crop. Check that the camera is connected and, if it waits for a trigger, fire one.',
    '没有可裁剪的画面。请确认相机已连接；如果相机在等待触发，请先触发一次。',
  ],
  frameTooSmall: [
    'Frames of {width}x{height} pixels are too small. Make the camera region at least {least} pixels each way.',
    '{width}x{height} 像素的画面太小。请把相机区域的宽和高都设为至少 {least} 像素。',
  ],
  frameTooLarge: [
    'Frames of {width}x{height} pixels are too large. The limit is {megapixels} megapixels.',
    '{width}x{height} 像素的画面太大，上限为 {megapixels} 百万像素。',
  ],
  beltTooDark: [
    'The picture is too dark to find lumps. Check the lights, the lens cap and the exposure.',
    '画面太暗，无法查找物料。请检查光源、镜头盖和曝光。',
  ],
  beltTooBright: [
    'The picture is too bright to find lumps. Shorten the exposure, or lower the gain or the lights.',
    '画面太亮，无法查找物料。请缩短曝光，或降低增益或光源亮度。',
  ],
  beltHidden: [
    'Too little of the belt is recognisable to find lumps. Spread them out; if the belt is empty, start capture again.',
    '可辨认的皮带区域太少，无法查找物料。请把物料摊开；如果皮带是空的，请重新开始采集。',
  ],
  replayFolderUnreadable: [
    'The replay folder {folder} cannot be read: {message}',
    '无法读取回放文件夹 {folder}：{message}',
  ],
  replayFolderEmpty: [
    'The replay folder {folder} holds no pictures. Choose the folder that holds the frames themselves.',
    '回放文件夹 {folder} 中没有图片。请选择直接存放各帧图像的文件夹。',
  ],
  replayFrameBroken: [
    'The frame {file} cannot be read. Remove or replace it. {message}',
    '无法读取帧 {file}，请删除或替换。{message}',
  ],
  replaySizesDiffer: [
    'The frame {file} is {size} pixels, but the first is {firstSize}. Keep one recording in each folder.',
    '帧 {file} 为 {size} 像素，而第一帧为 {firstSize}。每个文件夹只能存放一段录像。',
  ],
  replayEnded: [
    'All {count} frames of the replay folder have been played.',
    '回放文件夹中的 {count} 帧已全部播放完毕。',
  ],
} as const satisfies Texts;
