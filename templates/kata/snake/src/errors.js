/** The snake's head left the yard. */
export class SnakeHitYardWallException extends Error {}

/** The snake's head ran into its body. */
export class SnakeHitItselfException extends Error {}
