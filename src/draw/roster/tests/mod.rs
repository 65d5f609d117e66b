mod chats;
mod choices;
mod exports;
mod properties;
mod spelling;
mod support;
mod typed;
mod workbooks;
