mod gestures;
mod viewing;
mod viewport;
