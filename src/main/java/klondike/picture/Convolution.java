package klondike.picture;

import java.io.DataInputStream;
import java.io.IOException;

/**
 * One layer of a network. It slides a small window over its input, and each channel of its output is a weighted sum of all that
 * is in the window. Every sum is taken in a fixed order, so the results are the same on every platform. Immutable.
 */
final class Convolution {
    /** So many outputs are summed at once, each in a register, so that an input is fetched once for all of them. */
    private static final int BLOCK = 8;

    private static final int MEAN_WEIGHT = 6;

    private final int inputs;
    private final int outputs;
    private final int windowRows;
    private final int windowColumns;
    private final int rowStride;
    private final int columnStride;
    private final int rowPadding;
    private final int columnPadding;

    /** The distance between the cells that the window looks at. */
    private final int dilation;

    /** A negative sum counts as 0. */
    private final boolean rectifies;

    private final boolean addsInput;

    /** All the cells of the output are pooled into one. */
    private final boolean pools;

    private final float[] biases;

    /** For each block of outputs: for each value in the window, its weight for each output of the block. */
    private final float[][] weights;

    /** Reads what {@code pictures/networks.py} wrote. */
    Convolution(DataInputStream file) throws IOException {
        inputs = file.readShort();
        outputs = file.readShort();
        windowRows = file.readShort();
        windowColumns = file.readShort();
        rowStride = file.readShort();
        columnStride = file.readShort();
        rowPadding = file.readShort();
        columnPadding = file.readShort();
        dilation = file.readShort();
        rectifies = file.readBoolean();
        addsInput = file.readBoolean();
        pools = file.readBoolean();
        float[] scales = new float[outputs];
        biases = new float[outputs];
        for (int output = 0; output < outputs; output++) {
            scales[output] = file.readFloat();
            biases[output] = file.readFloat();
        }
        byte[] rounded = new byte[windowSize() * outputs];
        file.readFully(rounded);
        weights = new float[(outputs + BLOCK - 1) / BLOCK][windowSize() * BLOCK];
        for (int value = 0; value < windowSize(); value++) {
            for (int output = 0; output < outputs; output++) {
                weights[output / BLOCK][value * BLOCK + output % BLOCK] =
                        rounded[value * outputs + output] * scales[output];
            }
        }
    }

    private int windowSize() {
        return windowRows * windowColumns * inputs;
    }

    FeatureMap apply(FeatureMap input) {
        int rows = (input.rows + 2 * rowPadding - dilation * (windowRows - 1) - 1) / rowStride + 1;
        int columns = (input.columns + 2 * columnPadding - dilation * (windowColumns - 1) - 1) / columnStride + 1;
        FeatureMap output = new FeatureMap(rows, columns, outputs);
        Window window = new Window();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                window.fill(input, row * rowStride - rowPadding, column * columnStride - columnPadding);
                for (int block = 0; block < weights.length; block++) {
                    window.sum(weights[block], block * BLOCK);
                }
                store(window.sums, input.values, output.values, output.at(row, column));
            }
        }
        return pools ? pooled(output) : output;
    }

    /** Each channel's greatest value, which finds a small sign wherever it is, and some of its mean. */
    private static FeatureMap pooled(FeatureMap map) {
        FeatureMap pooled = new FeatureMap(1, 1, map.channels);
        for (int channel = 0; channel < map.channels; channel++) {
            float greatest = 0;
            float sum = 0;
            for (int i = channel; i < map.values.length; i += map.channels) {
                greatest = map.values[i] > greatest ? map.values[i] : greatest;
                sum += map.values[i];
            }
            pooled.values[channel] = greatest + MEAN_WEIGHT * sum / (map.rows * map.columns);
        }
        return pooled;
    }

    private void store(float[] sums, float[] input, float[] output, int cell) {
        for (int i = 0; i < outputs; i++) {
            float sum = sums[i] + biases[i];
            output[cell + i] = (rectifies && sum < 0 ? 0 : sum) + (addsInput ? input[cell + i] : 0);
        }
    }

    /** The values in the window, without the zeros. Over half are zero, and they add nothing. */
    private final class Window {
        final float[] values = new float[windowSize() + 1];

        /** Where each value's weights are in a block. */
        final int[] places = new int[windowSize() + 1];

        final float[] sums = new float[weights.length * BLOCK];
        int count;

        void fill(FeatureMap input, int top, int left) {
            count = 0;
            for (int i = 0; i < windowRows; i++) {
                for (int j = 0; j < windowColumns; j++) {
                    int row = top + i * dilation;
                    int column = left + j * dilation;
                    if (row >= 0 && row < input.rows && column >= 0 && column < input.columns) {
                        add(input.values, input.at(row, column), (i * windowColumns + j) * inputs);
                    }
                }
            }
        }

        /** A zero is written too, and then overwritten, which is quicker than a branch that cannot be foreseen. */
        private void add(float[] input, int cell, int firstPlace) {
            int next = count;
            for (int channel = 0; channel < inputs; channel++) {
                float value = input[cell + channel];
                values[next] = value;
                places[next] = (firstPlace + channel) * BLOCK;
                next += -(Float.floatToRawIntBits(value) & Integer.MAX_VALUE) >>> 31;
            }
            count = next;
        }

        void sum(float[] block, int first) {
            float a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
            for (int i = 0; i < count; i++) {
                float value = values[i];
                int place = places[i];
                a += value * block[place];
                b += value * block[place + 1];
                c += value * block[place + 2];
                d += value * block[place + 3];
                e += value * block[place + 4];
                f += value * block[place + 5];
                g += value * block[place + 6];
                h += value * block[place + 7];
            }
            sums[first] = a;
            sums[first + 1] = b;
            sums[first + 2] = c;
            sums[first + 3] = d;
            sums[first + 4] = e;
            sums[first + 5] = f;
            sums[first + 6] = g;
            sums[first + 7] = h;
        }
    }
}
