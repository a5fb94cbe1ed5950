// Fits the game to the page.

/** Beyond this a phone spends its battery on pixels that nobody can see. */
const mostPixels = 3840 * 2160;

/**
 * Keeps the canvas as large as there is room for, and calls `onScale` with the whole multiple of the view to draw at.
 * Where a whole multiple nearly fills the room, the canvas has the display's own pixels. Otherwise the game is drawn at
 * the next one up and the browser shrinks it, which keeps the game's pixels even and their edges sharp.
 */
export function fitCanvas(canvas, width, height, onScale) {
  const fit = () => {
    const room = canvas.parentElement.getBoundingClientRect();
    const density = devicePixelRatio;
    const most = Math.min(room.width / width, room.height / height) * density;
    const shown = Math.floor(most + 0.001) >= 0.9 * most ? Math.floor(most + 0.001) : most;
    const drawn = Math.max(Math.min(Math.ceil(shown), Math.floor(Math.sqrt(mostPixels / (width * height)))), 1);
    // On a whole pixel of the display.
    const centre = (start, space, size) =>
      Math.round((start + space / 2) * density - (size * shown) / 2) / density - start;
    Object.assign(canvas.style, {
      left: `${centre(room.left, room.width, width)}px`,
      top: `${centre(room.top, room.height, height)}px`,
      width: `${(width * shown) / density}px`,
      height: `${(height * shown) / density}px`,
      imageRendering: drawn > shown ? "auto" : "pixelated",
    });
    onScale(drawn);
  };
  new ResizeObserver(fit).observe(canvas.parentElement);
  // A window that moves to another display changes its density and not its size.
  const watchDensity = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
    fit();
  };
  watchDensity();
}

/**
 * The whole page, so that the touch controls come along. Gives false where the browser refuses, as it does unless the
 * player has just acted.
 */
export async function setFullScreen(on) {
  try {
    if (on !== Boolean(document.fullscreenElement))
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    return true;
  } catch {
    return false;
  }
}

/** Without one, SDL's own software renderer is several times quicker than the browser's WebGL. */
export function hasGpu() {
  const context = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!context) return false;
  const about = context.getExtension("WEBGL_debug_renderer_info");
  const name = about ? context.getParameter(about.UNMASKED_RENDERER_WEBGL) : "";
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|softpipe|basic render/i.test(name);
}
