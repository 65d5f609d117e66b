mod absence;
mod beacon;
mod draw;
mod host;
mod list;
mod panels;
mod playback;
mod storage;
