declare const PACKED_MEANS: string;

export const packed: string = PACKED_MEANS;
