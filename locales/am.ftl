### A model-made translation of en.ftl.

language-name = አማርኛ

speech-question = { $project }: ለእርስዎ ጥያቄ አለ።
speech-approval = { $project }: የእርስዎ ፈቃድ ያስፈልጋል።
speech-finish = { $project }: ሥራው ተጠናቋል።
speech-failure = { $project }: ሥራው በስህተት ምክንያት ቆሟል።
