### A model-made translation of en.ftl.

speech-question = { $project }: jest pytanie.
speech-approval = { $project }: potrzebna jest twoja zgoda.
speech-finish = { $project }: praca zakończona.
speech-failure = { $project }: zatrzymano z powodu błędu.
