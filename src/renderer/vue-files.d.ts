// For the linter, whose TypeScript cannot read components. vue-tsc sees their real types.
declare module '*.vue' {
  const component: import('vue').Component;
  export default component;
}
