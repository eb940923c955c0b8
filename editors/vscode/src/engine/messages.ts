// The types of the engine's requests and topics, looked up by their names.

import type { Requests, Topics } from '../generated/protocol';

export type Method = keyof Requests;
export type Response<M extends Method> = Requests[M]['response'];
/** A request's parameters as the rest of a call's arguments: none if it takes none. */
export type Arguments<M extends Method> = Requests[M]['params'] extends null
  ? []
  : [Requests[M]['params']];

export type Topic = keyof Topics;
export type TopicParams<T extends Topic> = Topics[T]['params'];
export type TopicValue<T extends Topic> = Topics[T]['value'];
