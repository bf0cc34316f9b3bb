// The types of `tictactoe-engine.js`, which wasm-bindgen makes from `src/engine/web_worker.rs`.

export default function load(): Promise<unknown>;

export class Searches {
  handle(request: string): void;
  isBusy(): boolean;
  step(): string | undefined;
}
