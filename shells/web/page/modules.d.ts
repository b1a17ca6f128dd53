// What the modules export, and the globals that TypeScript's libraries lack.

export type Pair = [x: number, y: number];

/** src/lib.rs */
export type CabinetExports = {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  send(messageLength: number): void;
  frame(milliseconds: number, isAudible: boolean): void;
  set_unix_time(seconds: number): void;
  explain_panics(): void;
  outbox(): number;
  outbox_length(): number;
  get_max_file_bytes(isArchive: boolean): number;
};

/** lzma/src/lib.rs */
export type LzmaExports = {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  decompress(): number;
  get_address(): number;
};

/** synth/src/lib.rs */
export type SynthExports = {
  memory: WebAssembly.Memory;
  start(sampleRate: number): void;
  reserve(length: number): number;
  apply(): void;
  render(frames: number): number;
};

// TypeScript's libraries leave out the keyboard's layout, and an AudioWorklet's globals.
declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
  const sampleRate: number;
  class AudioWorkletProcessor {
    port: MessagePort;
  }
  function registerProcessor(name: string, processor: new (options: any) => unknown): void;
}
