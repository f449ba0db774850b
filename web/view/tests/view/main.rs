mod editor;
mod gestures;
mod grids;
mod keys;
mod viewing;
mod viewport;
