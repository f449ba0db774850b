mod editor;
mod gestures;
mod keys;
mod viewing;
mod viewport;
