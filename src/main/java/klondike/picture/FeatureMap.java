package klondike.picture;

import klondike.engine.portable.PortableMath;

/** What goes into a layer of a network, or comes out: a grid with some numbers, its channels, in each cell. */
final class FeatureMap {
    final int rows;
    final int columns;
    final int channels;
    final float[] values;

    FeatureMap(int rows, int columns, int channels) {
        this.rows = rows;
        this.columns = columns;
        this.channels = channels;
        this.values = new float[rows * columns * channels];
    }

    /** Where a cell's first channel is among the values. */
    int at(int row, int column) {
        return (row * columns + column) * channels;
    }

    /** The chances of some outcomes that exclude each other, from their scores among the values (the softmax). */
    double[] chances(int first, int count) {
        double[] chances = new double[count];
        double sum = 0;
        for (int i = 0; i < count; i++) {
            chances[i] = PortableMath.exp(values[first + i]);
            sum += chances[i];
        }
        for (int i = 0; i < count; i++) {
            chances[i] /= sum;
        }
        return chances;
    }

    FeatureMap transposed() {
        FeatureMap turned = new FeatureMap(columns, rows, channels);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                System.arraycopy(values, at(row, column), turned.values, turned.at(column, row), channels);
            }
        }
        return turned;
    }
}
