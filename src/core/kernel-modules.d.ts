declare module 'kernel:*' {
  const wasmBytes: Uint8Array<ArrayBuffer>;
  export default wasmBytes;
}
