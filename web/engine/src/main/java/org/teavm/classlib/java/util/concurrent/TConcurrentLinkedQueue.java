package org.teavm.classlib.java.util.concurrent;

import java.util.ArrayDeque;

public class TConcurrentLinkedQueue<E> extends ArrayDeque<E> {}
