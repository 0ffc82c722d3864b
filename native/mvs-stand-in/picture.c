/* What the sensor sees: a picture that repeats in both directions. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "stand-in.h"

static const uint8_t TARGET_RGB[] = {200, 100, 30};

static uint8_t *picture;
static long rowBytes, rows, bytesPerPixel;

static bool load_strip(void) {
  const char *path = getenv("MVS_STAND_IN_STRIP");
  if (!path || bytesPerPixel != 1) return false;
  FILE *file = fopen(path, "rb");
  if (!file) return violation(path, "the strip cannot be read", false);
  fseek(file, 0, SEEK_END);
  rowBytes = control("stripWidthPx") ? control("stripWidthPx") : SENSOR_WIDTH;
  rows = ftell(file) / rowBytes;
  rewind(file);
  picture = realloc(picture, rows * rowBytes + 1);
  bool whole = rows > 0 && (long)fread(picture, rowBytes, rows, file) == rows;
  fclose(file);
  return whole || violation(path, "the strip is shorter than a row", false);
}

/* A plain orange target, which shows whether red and blue have been exchanged. */
static void paint_target(uint32_t format) {
  const char *cell = format == BayerRG8   ? "0112"
                     : format == BayerGR8 ? "1021"
                     : format == BayerGB8 ? "1201"
                     : format == BayerBG8 ? "2110"
                                          : "1111";
  rows = 2;
  rowBytes = SENSOR_WIDTH * bytesPerPixel;
  picture = realloc(picture, rows * rowBytes);
  for (long at = 0; at < rows * rowBytes; at++)
    picture[at] = TARGET_RGB[format == RGB8_Packed ? at % 3 : cell[at / rowBytes * 2 + at % 2] - '0'];
}

void load_picture(void) {
  uint32_t format = node_value("PixelFormat");
  bytesPerPixel = (format >> 16 & 0xFF) / 8;
  if (!load_strip()) paint_target(format);
}

static long wrap(long value, long period) { return (value % period + period) % period; }

/* Draws the camera's region, with the picture moved right by x and down by y pixels. */
void draw_picture(uint8_t *pixels, long x, long y) {
  long widthBytes = node_value("Width") * bytesPerPixel, height = node_value("Height");
  long left = wrap((node_value("OffsetX") - x) * bytesPerPixel, rowBytes), top = node_value("OffsetY") - y;
  for (long row = 0; row < height; row++) {
    const uint8_t *source = picture + wrap(top + row, rows) * rowBytes;
    for (long done = 0, from = left; done < widthBytes; from = 0) {
      long bytes = rowBytes - from < widthBytes - done ? rowBytes - from : widthBytes - done;
      memcpy(pixels + row * widthBytes + done, source + from, bytes);
      done += bytes;
    }
  }
}
