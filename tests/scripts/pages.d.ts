// What the checked scripts share, and what they may call in the older ones, which tsc does not read.

// The server adds these to the views.
interface Invitation { join: string; room_code: string | null; wifi: { name: string; password: string } | null; wifi_withheld: boolean }
interface OnlyOwn { only_own: boolean } // A phone is given only the games that it played.
interface ScreenView extends Invitation {}
interface HostView extends Invitation { codes: Record<string, string> }
interface PhoneView { needs_room_code?: true } // and then it holds nothing of the room

type Message = { type: string; [field: string]: unknown };
type Child = Node | string | number | boolean | null | undefined | Child[];
type Control = { type: string; pad?: Colour; key?: string };
interface Scene {
  name: string;
  title: string;
  parts: (string | false)[];
  caption?: (string | null)[][];
  faces?: string[];
  invite?: boolean;
  lasts?: number;
}
interface Box {
  view: BoxView;
  source: string;
  send(message: Message): boolean;
  guardLeft(): number;
  redraw(): void;
}
interface Fingers {
  attach<T extends HTMLElement>(button: T, control: () => Control): T;
  listen(listener: { moved?(control: Control, down: boolean): unknown }): void;
}
interface Keyboard { pad(): Colour; rollKey(): string; onRoll(): void }

declare module "*/api.js" {
  export function call(method: string, path: string, body?: unknown, headers?: object): Promise<any>;
  export function request(method: string, path: string, body?: unknown, headers?: object): Promise<Response>;
  export function askForPin(how?: { screen?: boolean; optional?: boolean }): Promise<boolean>;
}
declare module "*/dom.js" {
  export function byId(id: string): HTMLElement;
  export function el<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: object, ...children: Child[]): HTMLElementTagNameMap[Tag];
  export function faceText(face: string): string;
  export const SYMBOLS: Record<Colour, string>;
}
declare module "*/face-picker.js" {
  export function pickFace(die: { face?: string; alternatives?: string[]; removable: boolean }): Promise<string | null | undefined>;
}
declare module "*/paint.js" {
  export function paint<T>(node: HTMLElement, data: T, draw?: (data: NonNullable<T>) => Child): void;
  export function paintEach<T>(node: HTMLElement, items: T[], draw: (item: T) => HTMLElement): void;
  export function write(node: HTMLElement, text: string | false | null): void;
}
declare module "*/pieces.js" {
  export function nameTag(name: string): HTMLElement;
  export function die(face: string): HTMLElement;
  export function wordmark(): HTMLElement;
  export function tinted(colour: Colour): object;
  export function slice(board: { pieces: Piece[]; put_away?: number; shown?: Shown | null; slices?: number }): HTMLElement;
  export function play(shown: Shown, ...who: Child[]): HTMLElement;
}
declare module "*/socket.js" {
  export function connect(path: string, on: object): { now(): number; send(message: Message): boolean; takeBack(): void };
}
declare module "*/timer.js" {
  export function countDown(node: HTMLElement, now: () => number): (timer: Timer | null) => void;
}
declare module "*/toast.js" {
  export function toast(text: string, how?: { bad: boolean }): void;
  export function noticeBoard(): (table: TableView, now: number) => void;
}
declare module "*/wording.js" {
  export function count(number: number, noun: string): string;
  export function shortAddress(url: string): string;
  export function spacedCode(code: string): string;
}
declare module "*/console.js" {
  export function listen(on: { view(view: HostView): void; lost(): void }): void;
  export function now(): number;
  export function command(type: string, details?: object): Promise<boolean>;
}
declare module "*/sheet.js" {
  export function sheet(title: string, fill: (close: (answer?: any) => void) => Child, dismiss?: string): Promise<any>;
}
declare module "*/health.js" { export function showHealth(): void }
declare module "*/results.js" { export function showResults(view: HostView): void }
declare module "*/memory.js" {
  export function remember(name: string, value: string): void;
  export function recall(name: string): string | null;
}
declare module "*/fingers.js" {
  export const GO: Control;
  export function padKey(pad: Colour, key: string): Control;
}
