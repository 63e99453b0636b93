declare const PACKED_GENOME: string;

export const packed: string = PACKED_GENOME;
