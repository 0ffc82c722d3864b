import { z } from 'zod';

export const MAX_LIGHT_LEVEL = 255;

const level = z.int().min(0).max(MAX_LIGHT_LEVEL);
export const lightLevelsSchema = z.tuple([level, level]);
export type LightLevels = z.infer<typeof lightLevelsSchema>;
