### A model-made translation of en.ftl.

language-name = ਪੰਜਾਬੀ

speech-question = { $project }: ਤੁਹਾਡੇ ਲਈ ਇੱਕ ਸਵਾਲ ਹੈ।
speech-approval = { $project }: ਤੁਹਾਡੀ ਮਨਜ਼ੂਰੀ ਚਾਹੀਦੀ ਹੈ।
speech-finish = { $project }: ਕੰਮ ਪੂਰਾ ਹੋ ਗਿਆ ਹੈ।
speech-failure = { $project }: ਗੜਬੜ ਕਰਕੇ ਕੰਮ ਰੁਕ ਗਿਆ ਹੈ।
