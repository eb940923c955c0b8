### A model-made translation of en.ftl.

language-name = ಕನ್ನಡ

speech-question = { $project }: ನಿಮಗಾಗಿ ಒಂದು ಪ್ರಶ್ನೆ ಇದೆ.
speech-approval = { $project }: ನಿಮ್ಮ ಅನುಮೋದನೆ ಬೇಕಾಗಿದೆ.
speech-finish = { $project }: ಕೆಲಸ ಮುಗಿದಿದೆ.
speech-failure = { $project }: ದೋಷದಿಂದಾಗಿ ಕೆಲಸ ನಿಂತಿದೆ.
