package klondike.picture;

/** A rectangle of a picture. It may reach past the picture's edges, and need not fall on whole pixels. */
record Cutout(double left, double top, double width, double height) {
    private static final int COLOURS = 3;

    /**
     * Its pixels, scaled to a size, as red, green and blue from -2 to 2. What lies outside the picture is 0, a middle grey. This
     * must blend pixels as the training did, with a triangle filter: first along the rows, and then down the columns.
     */
    FeatureMap of(Pixels picture, int rows, int columns) {
        Blend[] across = Blend.all(left, width, columns, picture.width);
        Blend[] down = Blend.all(top, height, rows, picture.height);
        int firstRow = down[0].first;
        FeatureMap narrowed = new FeatureMap(down[rows - 1].end() - firstRow, columns, COLOURS);
        for (int row = 0; row < narrowed.rows; row++) {
            narrow(picture.rgba, 4 * (firstRow + row) * picture.width, across, narrowed.values, narrowed.at(row, 0));
        }
        FeatureMap scaled = new FeatureMap(rows, columns, COLOURS);
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i < down[row].shares.length; i++) {
                addRow(narrowed, down[row].first - firstRow + i, down[row].shares[i], scaled, row);
            }
        }
        return scaled;
    }

    private static void narrow(byte[] rgba, int rowStart, Blend[] across, float[] into, int start) {
        int next = start;
        for (Blend blend : across) {
            float red = 0, green = 0, blue = 0;
            int pixel = rowStart + 4 * blend.first;
            for (float share : blend.shares) {
                red += share * ((rgba[pixel] & 0xFF) - 128);
                green += share * ((rgba[pixel + 1] & 0xFF) - 128);
                blue += share * ((rgba[pixel + 2] & 0xFF) - 128);
                pixel += 4;
            }
            into[next++] = red / 64;
            into[next++] = green / 64;
            into[next++] = blue / 64;
        }
    }

    private static void addRow(FeatureMap from, int fromRow, float share, FeatureMap to, int toRow) {
        int source = from.at(fromRow, 0);
        int target = to.at(toRow, 0);
        for (int i = 0; i < to.columns * COLOURS; i++) {
            to.values[target + i] += share * from.values[source + i];
        }
    }

    /** The share that each of some neighbouring pixels has in one pixel of the result. */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record Blend(int first, float[] shares) {
        static Blend[] all(double start, double length, int count, int limit) {
            double step = length / count;
            Blend[] blends = new Blend[count];
            for (int i = 0; i < count; i++) {
                blends[i] = around(start + (i + 0.5) * step, Math.max(1, step), limit);
            }
            return blends;
        }

        private static Blend around(double centre, double reach, int limit) {
            int from = (int) Math.floor(centre - reach + 0.5);
            int to = (int) Math.floor(centre + reach + 0.5);
            double sum = 0;
            for (int pixel = from; pixel < to; pixel++) {
                sum += reach - Math.abs(pixel + 0.5 - centre);
            }
            int first = Math.max(0, Math.min(limit, from));
            float[] shares = new float[Math.max(0, Math.min(limit, to) - first)];
            for (int i = 0; i < shares.length; i++) {
                shares[i] = (float) ((reach - Math.abs(first + i + 0.5 - centre)) / sum);
            }
            return new Blend(first, shares);
        }

        int end() {
            return first + shares.length;
        }
    }
}
