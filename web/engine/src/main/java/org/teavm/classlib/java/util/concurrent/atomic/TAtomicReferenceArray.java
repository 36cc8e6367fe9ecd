package org.teavm.classlib.java.util.concurrent.atomic;

import java.util.ArrayList;
import java.util.Collections;

public class TAtomicReferenceArray<E> {
    private final ArrayList<E> elements;

    public TAtomicReferenceArray(int length) {
        elements = new ArrayList<>(Collections.nCopies(length, null));
    }

    public E get(int index) {
        return elements.get(index);
    }

    public void set(int index, E element) {
        elements.set(index, element);
    }

    public E getAndSet(int index, E element) {
        return elements.set(index, element);
    }
}
