// Warnings and errors, in the words of the command line.
import type { Command } from "commander";
import { FarrierError, type Message, renderMessage } from "../index.js";

export const kebabCase = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The options whose flag is not their own name in kebab case. */
const flagsFor: Record<string, string[]> = {
  types: ["text", "numeric"],
  priors: ["compare"],
  otherId: ["join-id"],
};

/** A message with its options as `command`'s flags. Those about reading the second file take the prefix `join-`. */
export function worded(message: Message, command: Command, prefix = ""): string {
  const has = (flag: string): boolean => command.options.some(({ long }) => long === flag);
  return renderMessage(message, (option) => {
    const [name, ...parameter] = option.split(".");
    const flags = (flagsFor[name] ?? [kebabCase(name)])
      .flatMap((flag) => [`--${prefix}${flag}`, `--no-${flag}`])
      .filter(has);
    if (flags.length === 0) return kebabCase(option).replaceAll("-", " ");
    return parameter.length > 0 ? `${parameter.at(-1)} in ${flags[0]}` : flags.join(" or ");
  });
}

export function wordedError(error: unknown, command: Command): string {
  if (error instanceof FarrierError) return worded(error, command);
  return error instanceof Error ? error.message : String(error);
}

const systemReasons: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "a file is where a folder should be",
  EACCES: "permission was denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would be larger than the system allows",
};

export function fileError(action: string, path: string, cause: unknown): Error {
  const { code = "", message } = cause as NodeJS.ErrnoException;
  return new Error(`Cannot ${action} ${path}: ${systemReasons[code] ?? message}.`, { cause });
}
