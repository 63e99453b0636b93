import { list } from "../arguments.js";

export const exclude = ["--exclude <columns>", "columns to leave out", list] as const;
export const saveModel = ["--save-model <file>", "save the model for farrier predict"] as const;
