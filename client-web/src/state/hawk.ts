/** When the scene's hawk reaches its bird. The news keeps the outcome back until then. */
export const HAWK_STRIKE_SECONDS = 3.7;
