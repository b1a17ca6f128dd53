// Generated from src/message.rs and src/report.rs by the test in src/protocol.rs.

export type PadButton = "South" | "East" | "West" | "North" | "LeftShoulder" | "RightShoulder" | "LeftTrigger" | "RightTrigger" | "Select" | "Start" | "Left" | "Right" | "Up" | "Down" | "StickLeft" | "StickRight" | "StickUp" | "StickDown";

/**
 * The state of a `Gamepad`.
 */
export type PadSnapshot = { index: number, isStandard: boolean, buttons: Array<boolean>, axes: Array<number>, };

/**
 * An `Event` in a browser's terms.
 */
export type Input = { "keyDown": [string, string | null] } | { "keyUp": string } | { "textEdited": string } | { "legend": [string, string] } | { "pad": [number, boolean] } | { "button": [number, PadButton, boolean] } | { "stick": [number, [number, number]] } | { "pointer": [number, number] } | { "click": boolean } | "touched" | { "touchScreen": number } | { "drag": [number, number] | null } | { "wheel": number } | { "focus": boolean } | { "resized": [number, number] } | { "fullScreen": boolean };

export type Message = { "stored": string } | { "removed": string } | { "completed": [number, string | null] } | { "launch": { unixTime: number, entropy: number, } } | "openStage" | { "downloadProgress": [string, number] } | { "downloadCompleted": string } | { "downloadFailed": [string, string] } | "retryDownloads" | { "open": string } | { "showError": string } | "saveProgress" | { "padSnapshot": PadSnapshot } | { "input": Input };

/**
 * The address and length of some bytes, which stay there until the next frame.
 */
export type Span = [number, number];

export type Image = { pixels: Span,
/**
 * The pixels from one row to the next.
 */
stride: number, size: [number, number], area: [number, number, number, number], };

/**
 * A file to store; or, with no contents, to delete.
 */
export type StorageChange = { id: number, path: string, contents: Span | null, };

/**
 * A `Request` that a page can carry out.
 */
export type PageRequest = { "kind": "fullScreen", isOn: boolean, } | { "kind": "download", name: string, bytes: Span, } | { "kind": "pickFile" } | { "kind": "rumble", pad: number, strong: number, weak: number, milliseconds: number, };

/**
 * Which touch controls the game in play has a use for.
 */
export type Steering = { fire: boolean, jump: boolean, focus: boolean, bomb: boolean, rewind: boolean,
/**
 * Whether the ship follows a finger, rather than a stick.
 */
drag: boolean,
/**
 * Whether the field is much wider than it is high.
 */
wide: boolean, };

export type TextField = { text: string,
/**
 * False where typing opens name entry, and so letters may still be commands.
 */
isOpen: boolean, };

/**
 * What cannot wait for a frame. A browser opens a file picker or goes full screen only within the
 * player's gesture, and the next key may come before the next frame.
 */
export type Reply = { requests: Array<PageRequest>, textField: TextField | null, };

export type Report = { image: Image,
/**
 * For the synthesiser's module.
 */
sounds: Span | null, changes: Array<StorageChange>, reply: Reply,
/**
 * The groups of built-in content to be downloading.
 */
downloads: Array<string>, steering: Steering | null, hasTimeline: boolean, description: string,
/**
 * That of the stage which the page was published for.
 */
title: string | null, isStill: boolean,
/**
 * Whether the next key is to be bound, even if it is usually the browser's.
 */
isCapturingKey: boolean, hasUnsavedRuns: boolean, };
