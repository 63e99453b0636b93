export const saveModel = ["--save-model <file>", "save the model for farrier predict"] as const;
