### A model-made translation of en.ftl.

language-name = Basa Jawa

speech-question = { $project }: wonten pitakenan kangge panjenengan.
speech-approval = { $project }: mbetahaken persetujuan panjenengan.
speech-finish = { $project }: padamelan sampun rampung.
speech-failure = { $project }: kendel amargi wonten kalepatan.
