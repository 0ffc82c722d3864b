import { ref } from 'vue';

export const SCREENS = ['capture', 'calibrate', 'dataset', 'compare', 'models', 'line', 'rig'] as const;
export type Screen = (typeof SCREENS)[number];

const screenInAddress = (): Screen => SCREENS.find((name) => location.hash === `#${name}`) ?? SCREENS[0];

export const screen = ref(screenInAddress());
window.addEventListener('hashchange', () => (screen.value = screenInAddress()));

export function goTo(name: Screen): void {
  screen.value = name;
  location.hash = name;
}
