// Makes a picture small enough to upload quickly.

/**
 * The result is upright, and holds no record of where it was taken. It is null if the browser cannot open the file.
 * @param {Blob} file @param {number} longestSide @param {"image/jpeg" | "image/png"} type
 * @returns {Promise<Blob | null>}
 */
export async function shrink(file, longestSide, type) {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return null;
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = type === "image/jpeg" ? "white" : "transparent"; // A JPEG would make clear parts black.
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return new Promise((resolve) => canvas.toBlob(resolve, type, 0.92));
}
