### A model-made translation of en.ftl.

## The language

language-name = Türkçe
language-direction = ltr
language-decimal = ,

## The status line. This section comes before the next, and is read without it.

line-context = bağlam %{ $percent }
line-five_hour = 5sa %{ $percent }
line-seven_day = hafta %{ $percent }

## Sessions

state-needs_you = Sizi bekliyor
state-unseen = Görülmedi
state-working = Çalışıyor
state-idle = Boşta
state-muted = Sessiz
state-with-age = { $state } ({ $age })
group-muted = Sessizde

count-needs_you = { $count } oturum sizi bekliyor
count-unseen = { $count } oturumda görmediğiniz bir sonuç var
count-working = { $count } oturum çalışıyor
count-muted = { $count } oturum sessizde

summary-needs_you = { $count } sizi bekliyor
summary-unseen = { $count } görülmedi
summary-working = { $count } çalışıyor
summary-idle = { $count } boşta
summary-muted = { $count } sessizde

reason-permission = İzin
reason-question = Soru
reason-plan = Onaylanacak plan
reason-background = Bitti, ama arka plan komutu sürüyor
reason-failed = Başarısız
reason-quota = Kota bitti
reason-asked = Size bir şey sordu
reason-with-subject = { $reason }: { $subject }
error-rate_limit = istek sınırı
error-overloaded = hizmet aşırı yüklü
error-server_error = sunucu hatası
error-authentication_failed = giriş reddedildi
error-billing_error = faturalama
error-invalid_request = geçersiz istek
error-max_output_tokens = yanıt çok uzundu
note-resets = sıfırlanma: { $time }
note-was-reset = sıfırlandı: { $time }
note-guessed = Çıktısından tahmin edildi
note-stalled = { $age } boyunca etkinlik yok

muter-user = Terminali kapanana kadar sessize aldınız
muter-environment = BELLBOARD_IGNORE ile kalıcı olarak sessizde

place-terminal = Bir düzenleyici terminalinde
place-outside = Düzenleyici dışındaki bir terminalde
place-tmux = tmux içinde
place-chat = Aracının kendi düzenleyici panelinde
place-background = Arka planda
place-unknown = Birkaç terminalden birinde

peek-tokens = { $tokens } token
peek-cached = { $cached } önbellekte
peek-cache-expires = önbellek süresi { $length } sonra doluyor
peek-cache-expired = önbellek süresi doldu
peek-expires = süresi { $length } sonra doluyor
peek-expired = süresi doldu
peek-pid = pid { $pid }

effort-minimal = En az
effort-low = Düşük
effort-medium = Orta
effort-high = Yüksek
effort-xhigh = Yüksek+
effort-max = Ultra

agent-claude = Claude Code
agent-codex = Codex
agent-copilot = Copilot CLI
agent-other = Komut

session-stand-in-name = { $folder } { $time }

age-seconds = { $count }sn
age-minutes = { $count }dk
age-hours = { $count }sa
age-days = { $count }g
length-hours = { $hours }sa { $minutes }dk
length-days = { $days }g { $hours }sa
moment-weekday =
    { $day ->
        [1] Pzt
        [2] Sal
        [3] Çar
        [4] Per
        [5] Cum
        [6] Cmt
       *[7] Paz
    } { $time }
moment-date = { $day }.{ $month }.{ $year } { $time }

labelled = { $label }: { $value }
list-separator = { ", " }
list-and-more = { $names } ve { $count } tane daha
thousands = { $high }.{ $low }
percent = %{ $percent }
estimate = ~{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = Bu oturum kapandı.
unavailable-done = Değiştirilecek bir şey yok.
unavailable-ignored = Bu oturumun ortamında BELLBOARD_IGNORE olduğu için oturum sessizde kalır.
unavailable-no_reply = Bu oturum henüz yanıt vermedi.
unavailable-no_prompt = Bu oturum henüz istem almadığı için ad türetilecek bir şey yok.
unavailable-no_agent = Yalnızca aracı oturumlarına ad verilebilir. Bunun yerine terminalini yeniden adlandırın.
unavailable-no_terminal = Bu oturum, açık bir düzenleyici penceresinin terminalinde değil.
unavailable-shared_terminal = Bu oturum terminalini başka oturumlarla paylaştığı için terminalin adını almaz.
unavailable-no_keyboard = Hiçbir şey gönderilmedi: o terminalde basılan tuşlar şu anda aracıya ulaşmaz.
unavailable-in_turn = Hiçbir şey yazılmadı: aracı çalışıyor veya yanıtınızı bekliyor.
unavailable-not_in_turn = Hiçbir şey gönderilmedi: aracı zaten durmuş.
unavailable-not_at_prompt = Hiçbir şey yazılmadı: aracı istem satırında değil. Bir menü açık olabilir.

open-outside = Bu oturum düzenleyici dışındaki bir terminalde: pid { $pid }, klasör { $folder }.
open-unknown = Bellboard, bu oturumun { $folder } klasöründeki hangi terminalde olduğunu henüz bilmiyor. Sonraki turda belli olacak.
open-in-tmux = tmux artık bu oturumun bölmesini gösteriyor. Terminal düzenleyicinin dışında: pid { $pid }, klasör { $folder }.
open-no-window = Bu oturumun düzenleyici penceresi Bellboard’a bağlı değil: pid { $pid }, klasör { $folder }.
open-other-tab = Oturum şimdi { $project } penceresinde gösteriliyor. Tarayıcıda o pencereyi yalnızca siz öne getirebilirsiniz.
open-no-chat-command = { $agent } uzantısında sohbeti gösteren bir komut yok. Uzantıyı güncelleştirin veya sohbeti oradan açın.
tmux-failed = tmux işlemi yapmadı: { $cause }.
reply-unreadable = Oturumun dökümü okunamıyor: { $cause }.
reply-copied = { $name } oturumunun son yanıtı kopyalandı
action-fits-none = Şu anda bunun uygulanabileceği bir oturum yok.
keys-too-late = Hiçbir şey yazılmadı: bu pencereye çok uzun süre ulaşılamadı.
next-none = Sizi bekleyen aracı yok

launch-failed = { $program } çalıştırılamıyor: { $cause }.
launch-not-found = PATH içinde yok
launch-no-claude = `claude` PATH içinde yok
launch-no-folder = Oturumun klasörü ({ $folder }) artık yok.

ask-compact = “{ $name }” oturumunun bağlamı sıkıştırılsın mı?
ask-close = “{ $name }” oturumunun terminali kapatılsın mı?
ask-close-detail = Aracı, varsa süren turu ve o terminaldeki diğer her şey sonlandırılır. Orada yarım bıraktığınız metin kaybolur. Konuşma saklanır; “Oturumları Sürdür” ile devam edebilirsiniz.
ask-close-command = O terminalde çalışan her şey sonlandırılır.
ask-close-detached = Bu terminal aracıyı yalnızca gösterdiği için aracı çalışmaya devam eder. Oturumu açtığınızda yeniden bağlanırsınız.
ask-rename = Oturum ve terminali için yeni bir ad
ask-rename-empty = Bir ad yazın.

## Alerts

alert-who = “{ $name }”
alert-who-in = { $project } projesindeki “{ $name }”
alert-permission = { $who } izin istiyor
alert-question = { $who } bir soru soruyor
alert-plan = { $who } planını onaylamanızı bekliyor
alert-needs_you = { $who } sizi bekliyor
alert-finished = { $who } işini bitirdi
alert-failed = { $who } başarısız oldu
alert-quota = { $who } kotayı tüketti
alert-after = { $text } ({ $length } çalıştı)
alert-sentence = { $text }.
alert-with-subject = { $text }: { $subject }
alert-with-question = { $text } ve size bir sorusu var.
alert-with-reset = { $text }. Sınırın sıfırlanacağı zaman: { $time }.
alert-reminder = { $time } itibarıyla beklemede: { $text }
alert-parked = { $who } sınırı sıfırlandığı halde ({ $time }) devam etmedi.
burst-needs_you =
    { $count ->
        [one] { $names } sizi bekliyor.
       *[other] { $count } oturum sizi bekliyor: { $names }.
    }
burst-reminder =
    { $count ->
        [one] { $names } hâlâ bekliyor.
       *[other] { $count } oturum hâlâ bekliyor: { $names }.
    }
burst-parked =
    { $count ->
        [one] { $names } oturumunun kotası yenilendi.
       *[other] { $count } oturumun kotası yenilendi: { $names }.
    }
burst-failed =
    { $count ->
        [one] { $names } başarısız oldu.
       *[other] { $count } oturum başarısız oldu: { $names }.
    }
burst-finished =
    { $count ->
        [one] { $names } işini bitirdi.
       *[other] { $count } oturum işini bitirdi: { $names }.
    }
alert-go = Oturuma Git
alert-snooze = Ertele
alert-dismiss = Kapat
alert-unsilence = Sesini Aç
alert-command-failed = Uyarı komutu başarısız oldu ({ $time }): { $cause }.

pin-name = Bellboard Bekleyen Aracı
pin-more = +{ $count }

pause-name = Bellboard Duraklatma
pause-pick = Uyarılar, anımsatıcılar ve sesler ne kadar duraklatılsın? Bir süre seçin veya dakika yazın.
pause-minutes = { $count } dakika
pause-hours = { $count } saat
pause-until = bitiş: { $time }
pause-begun = Uyarılar duraklatıldı. Bitiş: { $time }.
pause-ended = Uyarılar açık.
pause-hint = Uyarılar duraklatıldı. Yeniden açmak için tıklayın.
pause-too-long = Duraklatma en fazla 7 gün sürer. Bir uyarıyı hiç almamak için ayarını kapatın.

speech-question = { $project }: bir soru var.
speech-approval = { $project }: onayınız gerekiyor.
speech-finish = { $project }: iş tamamlandı.
speech-failure = { $project }: bir hata nedeniyle durdu.

cue-question = Soru
cue-approval = Onay
cue-finish = Bitiş
sound-all = Üçü Art Arda
sound-preview-pick = Dinlemek için bir ses seçin.
sound-choose-pick = Hangi ses için kendi dosyanız kullanılsın?
sound-browse = Dosya Seç…
sound-reset = Bellboard’un Melodisini Kullan
sound-files = Sesler
sound-refused = { $path } ses olarak kullanılamıyor: { $cause }.
sound-too-large = { $limit } MB’tan büyük
sound-unknown-format = mp3, wav veya ogg sesi içermiyor
sound-no-player = { $format } dosyaları için oynatıcı bulunamadı. Şunlardan birini yükleyin: { $programs }.
sound-no-voice = Seslendirici bulunamadığı için uyarılarda melodi çalınıyor. Şunlardan birini yükleyin: { $programs }.
sound-failed = Bir ses çalınamadı: { $cause }.
sound-voice-failed = Seslendirici çalışmadığı için uyarıda melodi çalındı: { $cause }.
sound-voice-english = Seslendirici { $language } konuşamadığı için İngilizce konuştu: { $cause }.
sound-remote = Uzak pencerede tüm sesler terminal zilidir; düzenleyici bu zili sizin tarafınızda çalar.
sound-bell-silent = Uzak pencerede tüm sesler terminal zilidir; düzenleyici bu zili şimdilik sessiz tutuyor.
sound-no-terminal = Uzak pencerede tüm sesler terminal zilidir, ancak bu pencerede terminal yok.

## Names

naming-at_next_prompt = Aracı bu adı onaylamadı. Ad, sonraki isteminizle iletilecek.
naming-own = Aracı bu adı almadığı için ad yalnızca Bellboard’da görünür.
naming-confirmed = Aracı bu adı onayladı.
naming-unconfirmed = ad onaylanmadı
naming-blank = Ad boş olamaz.
naming-done = “{ $name }” olarak adlandırıldı. { $status }
naming-asking = Claude’dan “{ $name }” için ad isteniyor…
naming-offer = “{ $name }” adı “{ $suggestion }” olarak değiştirilsin mi?
naming-failed = Claude ad vermedi: { $cause }.
naming-offer-title = { $failure } Aracının kendi başlığı “{ $suggestion }” biçiminde kullanılsın mı?
naming-no-answer = yanıtı bir ad değildi
naming-from-title = { $failure } Bu ad, aracının kendi başlığından türetildi.
naming-timed-out = { $seconds } saniye içinde yanıt vermedi
naming-accept = Kabul Et
naming-edit = Düzenle
naming-no = Hayır
naming-ask = Oturum için yeni bir ad
naming-copy = Adı Kopyala

## Resuming

ended-cut_off = Kesildi
ended-ended_by_user = Siz sonlandırdınız
ended-unknown = İzlenmezken sonlandı
ended-mid-turn = { $reason }, tur ortasında
resume-offer =
    { $count ->
        [one] Bir aracı oturumu kesildi: { $names }.
       *[other] { $count } aracı oturumu kesildi: { $names }.
    }
resume-offer-name-mid-turn = { $name } (tur ortasında)
resume-all =
    { $count ->
        [one] Sürdür
       *[other] Tümünü Sürdür
    }
resume-choose = Seç…
resume-pick = Sürdürülecek oturumları seçin; her biri kendi terminalinde açılır
resume-ago = son etkinlik { $age } önce
resume-none = Sürdürülecek oturum yok. Bellboard, son 30 günde çalışırken gördüğü oturumları hatırlar.
resume-hint = `bellboard resume ID` bir oturumu bu terminalde sürdürür.
resume-still-runs = { $name } hâlâ çalışıyor (pid { $pid }).
resume-was-mid-turn = { $name } bir turun ortasında sonlandı. Neyi yarım bıraktığına bakın ve devam etmesini söyleyin.

## explain

explain-needs_you = Aracı sizi beklediğini bildiriyor. Bu durum ancak aracı devam edince kalkar.
explain-unseen = Son bakışınızdan sonra bir tur bitti. Baktığınızda veya yeni bir istem gönderdiğinizde bu durum kalkar.
explain-working = Aracı, bir turun veya alt aracının çalıştığını ya da son 250 ms içinde çalışmış olduğunu bildiriyor.
explain-background = Süren bir tur yok, ancak bir turun başlattığı komut sürüyor. Bu durumda oturum bir süre çalışıyor sayılır.
explain-idle = Süren bir tur yok; oraya son baktığınızdan veya yazdığınızdan beri biten bir tur da yok.
explain-evidence = Kanıtlar
explain-dated = { $says } ({ $time })
explain-changes = Son değişiklikler
explain-no-engine = Bilinmiyor: bunları motor tutar ve motor çalışmıyor.

source-process = Sistem
source-looks = Bakışlarınız
source-settings = Ayarlar
source-mute = Sessize alma
source-terminal = Terminali
evidence-process = { $pid } işlemi ayakta; oturum bu işlemde çalışıyor veya gösteriliyor.
evidence-idle = Aracı boşta.
evidence-busy = Aracı meşgul.
evidence-shell = Süren bir tur yok, ancak bir arka plan komutu sürüyor.
evidence-permission = Aracı bir izin isteğinde bekliyor.
evidence-input = Aracı yanıt bekliyor.
evidence-waiting = Aracı, Bellboard’un bilmediği bir şeyi bekliyor.
evidence-no-status = Durum bilgisi içermediği için döküm esas alınır.
evidence-unreadable = Okunamıyor: { $cause }.
evidence-no-transcript = Mevcut değil. Aracı bunu ilk istemde oluşturur.
evidence-no-turn = Son kesme, ret veya komuttan beri hiçbir tur sonuna kadar çalışmadı.
evidence-turn-open =
    { $calls ->
        [0] Açık bir tur var.
       *[other] Açık bir tur var ve { $calls } araç çağrısının sonucu yok.
    }
evidence-replied = Son tur bir yanıtla bitti.
evidence-asked = Son tur bir soruyla bitti.
evidence-failed = Son tur bir API hatasıyla bitti.
evidence-quota = Son tur, kota tükendiği için bitti.
evidence-lock = Kilit { $pid } işleminde.
evidence-own-terminal = Kendi işleminde çalıştığı için terminali kesin olarak biliniyor.
evidence-unattached = Hiçbir terminalde görünmüyor, ancak turunu Codex’in paylaşılan sunucusu sürdürüyor.
evidence-title-asks = Başlığı, müdahale gerektiğini söylüyor.
evidence-output = Durum bir tahmindir: komut çıktı verirken çalışıyor, sustuğunda bitmiş sayılır.
evidence-shell-command = Bu komutu düzenleyicinin kabuk tümleştirmesi bildiriyor.
evidence-looked = Bu oturuma son bakışınız.
evidence-never-looked = Bu oturuma hiç bakmadınız. Bellboard ilk kez başlatılmadan önce bitenler görülmüş sayılır.
evidence-background-timeout = Arka plan komutu olan bir oturum, turundan sonra { $timeout } boyunca çalışıyor sayılır.

## Heat

band-cold = Soğuk
band-warm = Ilık
band-toasty = Sıcak
band-hot = Kızgın
band-blazing = Alev alev
band-critical = Kritik
band-meltdown = Erime
metric-context = Bağlam
metric-five_hour = Beş saatlik sınır
metric-weekly = Haftalık sınır
metric-focus = Odak
brief-context = Bağlam
brief-five_hour = 5sa
brief-weekly = Hafta
brief-focus = Odak
basis-agent = aracının gösterdiği gibi
basis-window = pencerenin tamamına göre
basis-compaction = sıkıştırma eşiğine göre

heat-name = Bellboard Isı
heat-word-critical = SIKIŞTIRIN
heat-word-limit = ({ $limit } SINIRI)
heat-word-meltdown = ERİME
heat-headline = { $band }: { $metric } { $percent }
heat-unknown = Bağlamın ne kadar dolu olduğu henüz bilinmiyor.
heat-labelled = { $label } { $value }
heat-ended = { $name } (sonlandı)
heat-focus-note = Odak, konuşmadaki token’ların hâlâ kullanılan dosyalarla ilgili olan payıdır. Anlamın bir ölçüsü de pencerenin bir payı da değildir.
heat-simulated = (simülasyon)
heat-simulated-note = Bu bir simülasyondur. “Simülasyonu Temizle” ile sona erer.
heat-simulate-pick = Bir düzey seçin veya yüzde yazın
heat-from = %{ $percent } ve üzeri
heat-readings-pick = Tüm oturumların ısısı. Gitmek istediğinizi seçin.
heat-readings-none = Henüz hiçbir oturumun ölçümü yok. Ölçüm, aracının ilk yanıtıyla gelir.
heat-followed = bu pencere bunu izliyor
heat-has-ended = sonlandı

tint-anyway = Yine de Renklendir
tint-not-here = Bu Çalışma Alanında Değil
tint-stop = Renklendirmeyi Durdur
tint-open-settings = Ayar Dosyasını Aç
tint-no-folder = Bellboard, klasörü olmayan bir pencereyi renklendiremez. Bir klasör açın veya bellboard.tint ayarını “global” yapın.
tint-reset = Bellboard’un renkleri kaldırıldı.
tint-comes-back = Bellboard’un renkleri kaldırıldı. Isı veya rozet değiştiğinde geri gelecekler.

## Quota

limit-five_hour = Beş saatlik
limit-seven_day = Haftalık
limit-of-length = { $length } süreli sınır
limit-of-model = { $limit }, yalnızca { $model }
pace-today = Bugün
pace-three_days = Önceki 3 gün
pace-period = Dönem ortalaması
outlook-runs_out = Saatte { $rate } puanla { $length } yeter (bitiş: { $time })
outlook-resets_first = Bitmeden sıfırlanır; saatte { $rate } puanla { $length } yeter
outlook-spent = Hiç kalmadı
outlook-unused = Kullanım olmadığı için tükenmez
outlook-too_early = Geçmiş yetersiz: henüz ilk saatinde
outlook-too_little_history = Geçmiş yetersiz
outlook-over-a-year = bir yıldan fazla

usage-used = { $percent } kullanıldı
usage-resets = { $length } sonra sıfırlanır ({ $time })
usage-was-reset = Sıfırlandığından ({ $time }) beri bilinmiyor
usage-unknown = Bilinmiyor
usage-money = { $used } / { $budget } { $currency }
usage-money-uncapped = { $used } { $currency } harcandı, üst sınır yok
usage-stale = { $age } önce okundu; sonraki kullanım dahil değil. { $how }
refresh-claude = Yenilemek için Claude Code’da /usage komutunu veya `bellboard usage --refresh` komutunu çalıştırın.
refresh-codex = Yenilemek için Codex’e bir istem gönderin.
usage-none = Henüz kota okunmadı.
usage-none-hint = Sınırlar, abonelikle giriş yapıldığında gelir: Codex’in yanıtlarından ve Claude Code’un durum satırından veya /usage komutundan.
usage-none-hint-cli = Sınırlar, abonelikle giriş yapıldığında gelir. `bellboard setup statusline` komutunu veya Claude Code’da /usage komutunu çalıştırın ya da Codex’e bir istem gönderin.
usage-no-such-limit = { $name } adında bir sınır yok. Mevcut olanlar: { $names }.
usage-refresh-failed = { $folder } için `claude -p /usage` çalıştırılamıyor: { $cause }.
usage-not-signed-in = Hiçbir Claude Code yapılandırma klasöründe abonelikle giriş yapılmadığı için veri alınmadı.
usage-chart = Bu dönemin kullanımı ve tahminler
usage-warning-title = { $limit }: kota %{ $percent } düzeyine ulaştı
usage-connecting = Sınırlar okunuyor…

## Set-up

part-statusline = Durum satırı
part-hooks = Hook’lar
part-skill = /remaining
part-tabs = Sekme açıklaması
part-copilot = Copilot’ın dönen simgesi
part-old_hooks = Çakışan hook’lar
part-about-statusline = Claude Code’dan kesin bağlam ve kota değerleri. Kendi durum satırınız görünmeye devam eder.
part-about-hooks = Bekleyen araç çağrısını daha erken bildiren, hatanın türünü belirten ve oturumu terminale yazmadan yeniden adlandıran bir Claude Code eklentisi.
part-about-skill = Kullanım raporunu yazdıran bir Claude Code komutu.
part-about-tabs = Kendi sekme açıklamanızı ayarladığınız yerlerde de işaretlerin görünmesini sağlar.
part-about-copilot = Bellboard’un işaretini gizleyen ilerleme işaretini kapatır.
part-about-old_hooks = İşaret yazan hook’larınızı kaldırır. Geri aldığınızda yerlerine konur.

setup-done = { $path } içinde var.
setup-missing = { $path } içinde henüz yok.
setup-removed = { $path } içinde vardı, ancak bir şey onu kaldırmış.
setup-outdated = { $path } içinde başka bir biçimde var.
setup-linked = { $path }, zaten değiştirilen bir dosyanın bağlantısı.
setup-no-binary = Çalıştırdığı ikili dosya ({ $path }) yok veya çalıştırılamıyor. `bellboard setup` onu geri koyar.
setup-nowhere = Gerekli değil: bu programın ayarları bulunamadı.
setup-tabs-default = Gerekli değil: { $path } sekme açıklaması ayarlamıyor.
setup-tabs-hidden = { $path }, işaretleri gizleyen bir sekme açıklaması ayarlıyor.
setup-copilot-competes = { $path }, Copilot’ın kendi ilerleme işaretini açık bırakıyor.
setup-own-skill = Kendi /remaining komutunuz olduğu için { $path } olduğu gibi bırakılıyor.
setup-old-hooks = { $path } içinde çakışan işaretler yazan hook’lar var. `bellboard setup old-hooks` bunları kaldırır, --undo geri koyar.
setup-will-take-hooks = { $path } içinde işaret yazan hook’lar var. Yaptıkları diğer işler de duracak.
setup-will-put-back = Hook’larınız { $path } dosyasına geri konacak.
setup-other-command = Yeni komut { $path } dosyasına yazılacak.
setup-command-runs-us = { $path } olduğu gibi bırakılıyor: yeni komut zaten `bellboard statusline` çalıştırıyor.
setup-own-plugin = { $path } olduğu gibi bırakılıyor: o klasörde kendi eklentiniz var.
setup-record-damaged = Kurulum kaydı ({ $path }) bozuk olduğu için geri alma işlemi tabs, copilot ve old-hooks bölümlerini atlar. Yedeklere yine de `bellboard setup --restore` ile ulaşabilirsiniz.
setup-no-old-hooks = { $path } içinde işaret yazan hook yok.
setup-not-our-file = { $path }, Bellboard’un yazdığından farklı ve olduğu gibi bırakılıyor. Yeniden yazılması için dosyayı silin.
setup-not-our-wrapper = { $path } içinde Bellboard’u kendine özgü bir yolla çalıştıran bir durum satırı var. O komutu elle düzenleyin.
setup-hooks-disabled = { $path } olduğu gibi bırakılıyor: Claude Code ayarlarında, durum satırını ve hook’ları durduran disableAllHooks var.
setup-no-shell = { $path } olduğu gibi bırakılıyor: komutlar için gereken Git Bash bulunamadı.
setup-read-only = { $path } salt okunur ve olduğu gibi bırakılıyor.
setup-folder-read-only = { $path } olduğu gibi bırakılıyor: klasörü ({ $folder }) salt okunur.
setup-owned = { $path } olduğu gibi bırakılıyor: { $marker }, klasörün başka bir araca ait olduğunu gösteriyor.
setup-unusable = { $path } kullanılamıyor: { $cause }. Dosyayı düzeltin veya yalnızca diğer bölümleri belirtin.
setup-not-json = satır { $line }, sütun { $column } geçerli JSON değil ({ $cause })
setup-not-an-object = JSON nesnesi içermiyor
setup-not-text = ne UTF-8 ne de BOM içeren UTF-16
setup-blank = içinde hiçbir şey yok; yalnızca var olmayan bir dosya boş sayılır
setup-odd-value = { $key }, Bellboard’un bildiği biçimde değil
setup-too-large = { $limit } MiB sınırından büyük
setup-will-undo = { $path } içinden kaldırılacak.
setup-left-alone = { $path } artık bunu Bellboard’un yazdığı haliyle içermiyor ve olduğu gibi bırakılıyor.
setup-nothing-installed = Bellboard’a ait kaldırılacak bir şey yok.
setup-will-restore = { $path } önce yedeklenecek, sonra değiştirilecek.
setup-same-as-backup = { $path } bu yedekle aynı.
setup-no-backups = Yedek yok. Dosyalarınızdaki her değişiklikten önce bir yedek alınır.
setup-no-such-backup = “{ $backup }” diye bir yedek yok. `bellboard setup --restore` yedekleri listeler.
setup-which-backup = Hangisi geri yüklensin?
setup-no-backup-picked = Hiçbir şey değiştirilmedi. Yedeği numarasıyla belirtin: `bellboard setup --restore 1`.
setup-file-changed = { $path } önizlemeden sonra değişti ve olduğu gibi bırakılıyor. Kurulumu yeniden çalıştırın.
setup-changed-meanwhile = Önizlemeden sonra bir dosya değiştiği için hiçbir şey yazılmadı. Kurulumu yeniden çalıştırın.
setup-edit = yaz
setup-confirm = Bu değişiklikler yazılsın mı? [y/N]
setup-unanswered = Hiçbir şey değiştirilmedi: yanıt verilmedi. Betiklerde --yes ekleyin.
setup-unchanged = Hiçbir şey değiştirilmedi.
setup-installed = Tamamlandı. Hook’lar ve /remaining yeni oturumlarda yüklenir. `bellboard setup --undo` hepsini kaldırır.
setup-installed-editor = Tamamlandı. Hook’lar ve /remaining yeni oturumlarda yüklenir. “Bellboard: Ekstraları Geri Al” hepsini kaldırır.
setup-in-order = yapılacak bir şey yok
setup-applied = Tamamlandı.
setup-pick = Kurulacak ekstraları seçin. Herhangi bir şey yazılmadan önce farkları görürsünüz.
setup-pick-undo = Kaldırılacak ekstraları seçin. Herhangi bir şey yazılmadan önce farkları görürsünüz.
setup-pick-backup = Bir yedek seçin. Herhangi bir şey yazılmadan önce farkları görürsünüz.
setup-document = Bellboard Kurulumu
setup-ask = Düzenleyicide gösterilen değişiklikler yazılsın mı?
setup-write = Değişiklikleri Yaz
setup-cancel = İptal
setup-offer = Bellboard’un isteğe bağlı ekstraları, kesin bağlam ve kota değerleri ile Copilot CLI için daha kararlı işaretler sağlar. Önce farkları görürsünüz ve işlem geri alınabilir.
setup-offer-review = Gözden Geçir…
setup-offer-never = Bir Daha Sorma
setup-offer-line = İsteğe bağlı ekstraları kur…

## Uninstalling

uninstall-will-untint = Renklendirme { $path } içinden kaldırılacak.
uninstall-plan = Motor durdurulacak, işaretleri kaldırılacak ve { $path } silinecek.
uninstall-with-data = Ayarlar ve { $path } içinde saklanan her şey, yedekler de dahil silinecek.
uninstall-keeps-data = Ayarlar ve { $path } içinde saklananlar korunur. --data bunları siler.
uninstall-confirm = Bellboard kaldırılsın mı? [y/N]
uninstall-fix-runs = Claude, { $name } düzeltmesi üzerinde hâlâ çalışıyor. Bitirmesini bekleyin veya durdurun, sonra kaldırın.
uninstall-incomplete = Motor durduruldu, ancak yukarıda adı geçen bir dosya eski haline getirilemedi. Yeniden deneyebilmeniz için Bellboard’un kendi dosyaları korundu.
uninstall-done =
    { $windows ->
        [0] Bellboard kaldırıldı. Uzantısını da düzenleyicilerinizden kaldırın; yoksa onlarla birlikte yeniden başlar.
       *[other] Bellboard kaldırıldı ve açık pencerelerde devre dışı. Pencereleri yeniden yüklemeden önce uzantısını kaldırın; yoksa yeniden başlar.
    }
uninstalled = Bellboard kaldırıldı.
view-removed = Bellboard kaldırıldı. Uzantıyı kaldırın veya tekrar başlatmak için pencereyi yeniden yükleyin.

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-other = Komut
doing-needs_you =
    { $count ->
        [one] { $agent } sizi bekliyor
       *[other] { $agent }: { $count } sizi bekliyor
    }
doing-working =
    { $count ->
        [one] { $agent } çalışıyor
       *[other] { $agent }: { $count } çalışıyor
    }
doing-done = { $agent } bitirdi
doing-failed = { $agent } başarısız
doing-finished = Bitiş: { $time }
doing-finished-after = Bitiş: { $time }, { $length } sürdü

stage-not_committed = Commit edilmedi
stage-not_pushed = Push edilmedi
stage-not_merged = Merge edilmedi
stage-clean = Temiz
operation-rebase = Rebase sürüyor
operation-patches = Yamalar uygulanıyor
operation-merge = Merge sürüyor
operation-cherry_pick = Cherry-pick sürüyor
operation-revert = Revert sürüyor
operation-bisect = Bisect sürüyor
git-empty = Henüz commit yok
git-committed = Commit edildi
git-pushed = Push edildi
git-gone = Upstream silindi
git-pushes-unknown = Bu klon uzak dalın kopyasını tutmadığı için nelerin push edildiği bilinmiyor
git-no-remote = Uzak depo yok
git-no-upstream = Upstream yok
git-detached = { $commit } üzerinde ayrık
git-conflicts = { $count } dosyada çakışma var
git-changed = { $count } değişen dosya
git-untracked = { $count } izlenmeyen dosya veya klasör
git-unpushed = { $count } commit push edilmedi
git-behind = { $upstream } dalının { $count } commit gerisinde
git-unmerged = { $count } commit { $default } dalında yok
git-merged = Tüm commit’leri { $default } dalında
git-level = { $upstream } ile aynı noktada
git-upstream-gone = { $upstream } silindi
git-lacks-upstream = Dalın upstream’i yok
git-lacks-default = Varsayılan dal bilinmiyor
git-lacks-remote = Depoda tanımlı uzak depo yok
git-no-repository = Depo yok
git-absent = git yok
git-absent-detail = git PATH içinde yok.
git-untrusted = Güvenilmiyor
git-untrusted-detail = Bellboard, güvenilmeyen bir çalışma alanında git komutu çalıştırmaz.
git-slow = git yanıt vermiyor
git-slow-detail = Depo çok büyük veya diski yanıt vermiyor.
git-failed = git başarısız oldu
git-shared = Ortak checkout
git-shared-with = { $names } ile aynı checkout’ta çalışıyor. Birbirlerinin değişikliklerinin üzerine yazabilirler.

fault-missing = Eksik
fault-missing-detail = Taşınmış veya silinmiş.
fault-incomplete = Bir klasör eksik
fault-incomplete-detail = Klasörlerinden biri artık yok veya yanıt vermiyor.
fault-unreachable = Yanıt vermiyor
fault-unreachable-detail = Diski erişimi reddediyor veya yanıt vermiyor.

project-unknown = Bu proje artık listede yok.
project-none = Bu pencerede açık klasör yok.
project-closed = Bu projenin penceresi kapandı.
project-missing = { $path } artık yok.
project-silent = { $path } yolunun bulunduğu disk yanıt vermiyor.
project-other-tab = { $name } başka bir sekmede açık. Tarayıcıda o sekmeyi yalnızca siz öne getirebilirsiniz.
project-is-closed = kapalı
project-state-open = Açık
project-state-closed = Son
project-state-muted = Sessiz
project-this-window = bu pencere
project-muted = Sessizde: uyarı ve sabitleme yok
project-desktop = Masaüstü { $number }
project-moving = Masaüstü taşınıyor…
project-opened = En son { $age } önce açıldı
project-copied = { $path } kopyalandı
project-added = { $name } proje listesinde.
project-removed = { $path }, siz yeniden açana kadar gizlendi
project-new-window = Yeni Pencerede Aç
projects-open = Açık
projects-closed = Son kullanılan
projects-empty = Henüz proje yok.
projects-open-folder = Klasör Aç…
projects-switch = Bir projenin penceresine gidin veya projeyi açın
projects-no-history = Düzenleyici son kullanılanlar listesini vermiyor.
projects-clear = Proje listesi temizlensin mi?
projects-clear-detail = Açık ve sessizde olanlar kalır. Hiçbir klasöre dokunulmaz, rozetler hatırlanır. “Son Projeleri İçeri Aktar” diğerlerini geri getirir.
projects-clear-confirm = Listeyi Temizle
projects-imported =
    { $count ->
        [0] Düzenleyicinin son kullanılanlar listesinde yeni proje yok.
       *[other] { $count } proje eklendi.
    }
projects-removed =
    { $count ->
        [0] Eksik proje yok.
       *[other] { $count } eksik proje kaldırıldı.
    }
projects-no-desktops = Hiçbir pencerenin masaüstü bilinmediği için liste şimdilik son açılışa göre sıralanıyor.
sort-desktop = masaüstüne göre
sort-opened = son açılışa göre
sort-name = ada göre
sort-own = kendi sıranızla

move-not-open = Liste masaüstlerinizi izlerken yalnızca açık projeler yer değiştirebilir.
move-unplaced = Bellboard, { $name } projesinin hangi masaüstünde olduğunu henüz bilmiyor. Penceresine bir kez tıklayın.
move-busy = Başka bir masaüstü hâlâ taşınıyor.
move-unconfirmed = Masaüstü taşınmadı: pencere yöneticisi işlemi yapmadı.
move-no_permission = Masaüstü taşınmadı: Sistem Ayarları › Gizlilik ve Güvenlik › Erişilebilirlik bölümünde düzenleyicinize izin verip yeniden deneyin.
move-other_display = Masaüstü taşınmadı: bu ikisi farklı ekranlarda.
move-called_off = Masaüstü taşınmadı: oraya bırakmak bölünmüş görünüm oluşturabilirdi.
move-failed = Masaüstü taşınmadı: { $cause }.
move-announced = { $name } artık { $count } proje içinde { $number }. sırada

update-ready = Bellboard { $version } sürümüne güncelleştirildi ve bu penceredeki aracılar boşta. Yeni sürümü kullanmak için pencereyi yeniden yükleyin.

## Pull requests

checks-passing = başarılı
checks-failing = { $count } başarısız
checks-running = sürüyor
checks-none = denetim yok
checks-unknown = denetim belirsiz
review-approved = onaylandı
review-changes_requested = değişiklik istendi
review-needs_review = inceleme gerek
review-commented = yorumlandı
review-none = inceleme yok
base-conflicts = çakışma var
base-must_update =
    { $count ->
        [0] geride
       *[other] { $count } geride
    }
base-behind = { $count } geride
base-up_to_date = güncel
base-ready = merge’e hazır
base-blocked = engellendi
base-unknown = henüz belirsiz
standing-ready = { $count } hazır
standing-failing = { $count } başarısız
standing-conflicts = { $count } çakışmalı
standing-changes_requested = { $count } değişiklik bekliyor
standing-behind = { $count } geride
standing-running = { $count } sürüyor
standing-awaiting_review = { $count } inceleme bekliyor
standing-blocked = { $count } engellendi
standing-draft = { $count } taslak
standing-ready-detail = Her şey yeşil ve GitHub merge’e izin veriyor.
standing-failing-detail = Bir denetim başarısız oldu.
standing-conflicts-detail = Dal, temel dalıyla çakışıyor.
standing-changes_requested-detail = İnceleyenlerden biri değişiklik istedi.
standing-behind-detail = Bu depoda bir dal yalnızca güncelse merge edilir.
standing-running-detail = Denetimler hâlâ sürüyor.
standing-awaiting_review-detail = İnceleme zorunlu veya inceleme istenmiş.
standing-draft-detail = Henüz incelemeye hazır olarak işaretlenmedi.
opinion-approved = { $name } onayladı
opinion-changes_requested = { $name } değişiklik istedi
opinion-commented = { $name } yorum yaptı
opinion-requested = { $name } incelemeye çağrıldı
opinion-unnamed = İnceleyenlerden biri

pulls-loading = GitHub’a soruluyor…
pulls-empty = Açık pull request yok.
pulls-empty-hint = Sizinkiler ve incelemenizi bekleyenler burada görünür.
pulls-updated = { $age } önce güncelleştirildi
pulls-updating = Güncelleştiriliyor…
pulls-others = Diğerleri
pulls-checked-out = Burada checkout edildi
pulls-sign-in = GitHub’a giriş yap
pulls-try-again = Yeniden Dene
pulls-set-enterprise = Düzenleyicide { $host } sunucusuna giriş yapmak için github-enterprise.uri ayarına adresini yazın. Ya da `gh auth login --hostname { $host }` komutunu çalıştırın.
pulls-count = { $count } pull request
pulls-asking = { $count } sizi bekliyor
pulls-asking-detail = İncelemeniz isteniyor veya size atanmış.
pull-draft = Taslak
pull-draft-title = Taslak: { $title }
pull-ghost = ghost
pull-opened = { $author } açtı, { $age } önce güncelleştirildi
pull-branches = { $branch } dalından { $base } dalına
pull-asks-review = İncelemeniz isteniyor
pull-assigned = Size atandı
pull-checks = { $passing } başarılı, { $failing } başarısız, { $running } sürüyor
pull-threads = { $count } çözülmemiş konuşma
pull-behind = { $base } dalının { $count } commit gerisinde
pull-more = ve { $count } tane daha
pull-checked-out = Checkout edildiği yer
pull-agent = Bu daldaki aracı: { $state }
pull-checking-out = Checkout ediliyor…
pull-copied = { $text } kopyalandı
pull-gone = Bu pull request artık listede yok.
pull-no-clone = Hiçbir proje bu deponun klonu değil.

github-signed-out = { $host } sunucusuna giriş yapmadınız. Düzenleyiciden giriş yapın veya `gh auth login` komutunu çalıştırın.
github-refused = { $host } token’ı reddetti ({ $cause }). `gh auth login` komutunu çalıştırın veya yeniden giriş yapın.
github-offline = { $host } sunucusuna ulaşılamıyor: { $cause }.
github-limited = { $host } istek sınırına ulaşıldı.
github-limited-until = { $host } istek sınırına ulaşıldı. Bellboard’un sonraki denemesi: { $time }.
github-failed = { $host } hata verdi: { $cause }.
github-no-answer = gönderdiği şey sorgunun yanıtı değil
github-partial = { $host } yalnızca kısmen yanıt verdi: { $cause }
github-too-many = Önce sizinkiler olmak üzere yalnızca en yeni { $count } pull request listeleniyor.

check-out-ask = { $branch } checkout edilsin mi?
check-out-agent = Bu checkout’ta bir aracı çalışıyor. Dosyaları, o çalışırken değişmiş olur.
check-out-changes = Commit edilmemiş değişiklikler var. Bunlar dala taşınır; git bunu yapamazsa hiçbir şeyi değiştirmez.
check-out-unsure = git, commit edilmemiş değişiklik olup olmadığını bildirmedi. Varsa da hiçbiri kaybolmaz.
check-out-not-here = Bu pencerede o deponun açık bir klonu yok.
check-out-busy = Başka bir pull request checkout ediliyor.
check-out-created = #{ $number }, yeni { $branch } dalı olarak checkout edildi.
check-out-forwarded = { $branch } checkout edildi ve #{ $number } ile aynı noktaya getirildi.
check-out-level = { $branch } checkout edildi; #{ $number } ile aynı noktada.
check-out-ahead = { $branch } checkout edildi. Bu dalda, #{ $number } içinde olmayan commit’ler var.
check-out-diverged = { $branch } checkout edildi, ancak olduğu yerde bırakıldı: #{ $number } ile ayrışmış.
check-out-failed = #{ $number } checkout edilemiyor: { $cause }.
check-out-no-name = { $names } adlarını başka dallar kullanıyor
git-not-found = git PATH içinde yok
git-timed-out = git on dakika içinde bitirmedi

flaw-conflicts = çakışmalar
flaw-behind = geride kalan dal
flaw-checks = başarısız denetimler
flaw-feedback = inceleyenlerin geri bildirimleri
progress-needs_you = Sizi bekliyor
progress-needs_trust = Sizi bekliyor
progress-fixing = Düzeltiliyor
progress-starting = Düzeltiliyor
progress-ending = Bitiyor
progress-needs_trust-detail = Claude Code, bir terminalde bu klasöre güvenip güvenmediğinizi soruyor.
progress-fixing-detail = Claude, düzeltmeyi ayrı bir worktree’de yapıyor.
progress-starting-detail = Claude’un worktree’si oluşturuluyor.
progress-ending-detail = Claude’un oturumu sonlandırılıyor ve worktree’sinde iş kalıp kalmadığına bakılıyor.
fix-ask = { $name } Claude ile düzeltilsin mi?
fix-confirm = Düzelt ve Force Push Et
fix-session-name = { $name } düzeltmesi
fix-trust-terminal = Bu klasöre güveniyor musunuz?
fix-trust = Klasöre güvendiğinizde düzeltme devam eder.
fix-runs = Claude bu pull request’i zaten düzeltiyor.
fix-over = Bu düzeltme sona erdi.
fix-no-session = Bu düzeltmenin oturumu henüz başlamadı.
fix-no-report = Bu pull request için yakın zamanda biten bir düzeltme yok.
fix-no-words = Claude özet bırakmadı.
fix-unwatched = watch_claude kapalıyken düzeltme izlenemez.
fix-taken = { $path } konumunda açık bir oturum veya pencere var. Önce onu kapatın.
fix-failed = { $name } düzeltilemiyor: { $cause }.
fix-no-branch = Dalı silinmiş
fix-not-trusted = Claude Code’a klasöre güvenmesi söylenmedi
fix-not-a-worktree = bu klonun bir worktree’si değil
fix-still-runs = { $name } düzeltmesinin oturumu durmadı. “Durdur” komutunu yeniden deneyin veya “İzle” ile açıp orada sonlandırın.
fix-end-finished = Claude, { $name } üzerindeki işini bitirdi.
fix-end-stopped = { $name } düzeltmesi durduruldu.
fix-end-vanished = Claude’un { $name } oturumu, iş bitmeden sonlandı.
fix-end-not_started = { $name } düzeltmesi başlamadı.
fix-end-cut_off = Bellboard motoru o sırada sonlandığı için { $name } düzeltmesi başlamadı. Yeniden isteyin.
fix-quote = “{ $words }”
fix-open-worktree = Worktree’yi Aç
kept-changes = Worktree’si, commit edilmemiş değişiklikler içerdiği için { $path } konumunda tutuluyor.
kept-ignored = Worktree’si, git’in yoksaydığı { $cause } öğesini içerdiği için { $path } konumunda tutuluyor.
kept-operation = Worktree’si, içinde bir rebase veya merge sürdüğü için { $path } konumunda tutuluyor.
kept-commits = Worktree’si, GitHub’da olmayan commit’ler içerdiği için { $path } konumunda tutuluyor.
kept-in-use = Worktree’si, kullanımda olduğu için { $path } konumunda tutuluyor.
kept-unsure = Worktree’si, tamamının GitHub’da olduğu doğrulanamadığı için { $path } konumunda tutuluyor ({ $cause }).

## Other hosts

host-connecting = { $host } makinesine bağlanılıyor…
host-connected = { $host } bağlı.
host-out_of_reach =
    { $count ->
        [0] { $host } makinesine ulaşılamıyor: { $cause }.
       *[other] { $host } makinesine ulaşılamıyor ve oradaki { $count } oturum sizi bekliyordu: { $cause }.
    }
host-duplicate = { $host } ya bu makine ya da başka bir adla da listelenmiş.
host-not_followed = { $host } yalnızca bir pencere, pano veya `bellboard watch` açıkken ya da `bellboard engine start` komutundan sonra izlenir.
host-project = { $host } üzerinde { $project }
host-says = { $host } üzerinde: { $message }
host-no-ssh = ssh PATH içinde yok
host-no-bellboard = orada Bellboard yüklü değil
host-silent = artık yanıt vermiyor
host-closed = bağlantı kapandı
host-too-old = oradaki Bellboard ({ $version }) bu sürümle izlenemiyor. İkisini de güncelleştirin
host-garbled = gönderdikleri anlaşılamıyor. Bellboard’u iki makinede de güncelleştirin
host-unanswered = { $host } yanıt vermiyor.
fix-host = `ssh -o BatchMode=yes { $host } bellboard --version` komutunun burada hiçbir şey sormadan çalıştığından emin olun.

## Badges

badge-name = Bellboard Projesi
badge-described = { $color }, { $icon }
badge-click = Özelleştirmek için tıklayın
badge-spoken = { $name } projesi: { $badge }
badge-not-a-color = “{ $value }” bir renk değil. #ff8800 gibi bir renk yazın.
badge-not-an-icon = “{ $value }” adında bir simge yok.
badge-seed-too-long = Seed en fazla { $most } karakter olabilir.
badge-title = { $name } Projesini Özelleştir
badge-preview = Önizleme
badge-color = Renk
badge-icon = Simge
badge-auto = Otomatik
badge-auto-is = Otomatik: { $value }
badge-custom = Özel renk
badge-custom-digits = #rrggbb biçiminde özel renk
badge-search = Simge arayın, örneğin “para” veya “telefon”
badge-no-match = “{ $query }” ile eşleşen simge yok.
badge-in-use = Kullanan: { $names }
badge-legend = Nokta, başka bir projenin kullandıklarını gösterir.
badge-family = Simge, { $names } için de geçerlidir.
badge-current = geçerli
badge-pick-color = { $name } için bir renk seçin veya #ff8800 gibi bir renk yazın
badge-pick-icon = { $name } için bir simge seçin
badge-seed = Herhangi bir metin. Aynı seed aynı simgeleri, boş seed ise başlangıçtakileri verir.
badge-forget = Tüm projelerin renkleri ve simgeleri unutulsun mu?
badge-forget-detail = Her projeye, adına göre yeniden renk ve simge verilir.
badge-forget-automatic = Seçimlerimi Koru
badge-forget-all = Seçimlerimi de Unut

hue-red = Kırmızı
hue-orange = Turuncu
hue-yellow = Sarı
hue-olive = Zeytin yeşili
hue-lime = Fıstık yeşili
hue-green = Yeşil
hue-mint = Nane yeşili
hue-teal = Camgöbeği
hue-sky = Gök mavisi
hue-blue = Mavi
hue-violet = Mor
hue-magenta = Macenta
hue-pink = Pembe
hue-sand = Kum rengi

icons-things = Nesneler
icon-archive = arşiv, kutu, depolama, sandık, crate
icon-beaker = beher, deney şişesi, laboratuvar, bilim, deney, test
icon-book = kitap, okuma, belgeler, kılavuz
icon-bookmark = yer işareti, ayraç, kurdele, kaydedilen
icon-briefcase = evrak çantası, iş, meslek, ticaret, müşteri
icon-coffee = kahve, fincan, çay, içecek, mola, java
icon-compass = pusula, yön, gezinme, keşif
icon-gift = hediye, armağan, doğum günü, ödül
icon-jersey = forma, tişört, spor, takım, giysi
icon-key = anahtar, parola, şifre, gizli, giriş, auth
icon-lightbulb = ampul, fikir, lamba, ışık
icon-lock = kilit, asma kilit, güvenlik, özel, auth
icon-magnet = mıknatıs, çekim, çekmek
icon-package = paket, koli, kutu, kargo, teslimat, mağaza
icon-paintcan = boya kutusu, boya, kova, tema, tasarım
icon-pinned = raptiye, iğne, ilan
icon-plug = fiş, elektrik, eklenti, bağlantı, priz, soket
icon-rocket = roket, fırlatma, uzay, dağıtım, deploy, hızlı
icon-shield = kalkan, güvenlik, koruma, savunma
icon-symbol-ruler = cetvel, ölçü, boyut
icon-tag = etiket, tag, fiyat, sürüm, mağaza
icon-telescope = teleskop, astronomi, uzay, araştırma, gözlem
icon-tools = aletler, araçlar, ingiliz anahtarı, tornavida, tamir, derleme, build
icon-trash = çöp kutusu, çöp, atık, karalama
icon-wand = değnek, sihir, sihirbaz
icon-watch = kol saati, saat, zaman, zamanlayıcı

icons-nature = Doğa ve canlılar
icon-bug = böcek, bug, hata, sorun, debug
icon-cloud = bulut, hava durumu, gökyüzü, barındırma, hosting
icon-eye = göz, izleme, görmek, görünüm, takip
icon-globe = küre, dünya, yeryüzü, web, internet, site
icon-heart = kalp, sevgi, sağlık, beğeni
icon-hubot = android, bot, robot, asistan
icon-octoface = kedi, hayvan, octocat, evcil
icon-robot = robot, bot, yapay zeka, ai, aracı, ajan, otomasyon
icon-ruby = yakut, ruby, gem, elmas, mücevher
icon-snake = yılan, hayvan, piton, python
icon-sparkle = pırıltı, yıldızlar, parlak, yapay zeka, ai, sihir
icon-squirrel = sincap, hayvan, fındık, ship it
icon-star-full = yıldız, favori, puan
icon-symbol-event = şimşek, yıldırım, elektrik, hızlı, olay
icon-terminal-linux = penguen, hayvan, kuş, linux, tux
icon-terminal-debian = girdap, sarmal, debian

icons-work = İş ve para
icon-calendar = takvim, tarih, program, rezervasyon, etkinlik
icon-checklist = kontrol listesi, yapılacaklar, todo, görevler, liste
icon-clippy = pano, yapıştır, form, anket
icon-credit-card = kredi kartı, para, ödeme, fatura, banka, mağaza, kasa
icon-dashboard = gösterge, pano, dashboard, hız, sayaç
icon-graph = çubuk grafik, istatistik, analiz, rapor
icon-graph-line = çizgi grafik, eğilim, borsa, para, finans, analiz
icon-graph-scatter = dağılım grafiği, veri, bilim, noktalar
icon-inbox = gelen kutusu, tepsi, kuyruk, gelen
icon-law = terazi, hukuk, yasa, adalet, denge
icon-library = kütüphane, kitaplık, kitaplar, raf, koleksiyon
icon-mortar-board = mezuniyet kepi, okul, öğrenme, kurs, üniversite
icon-note = not, hatırlatma, yapışkan not, metin
icon-notebook = defter, günlük, ajanda, notebook, jupyter
icon-percentage = yüzde, indirim, para, satış, vergi
icon-pie-chart = pasta grafik, pay, bütçe, istatistik
icon-project = tahta, kanban, proje, plan
icon-table = tablo, elektronik tablo, ızgara, veri
icon-target = hedef, amaç, nişan, isabet
icon-verified = mühür, rozet, sertifika, onaylı

icons-people = İnsanlar ve iletiler
icon-account = hesap, kullanıcı, profil, avatar
icon-broadcast = yayın, sinyal, canlı, akış, kablosuz
icon-call-outgoing = ahize, telefon, arama, ses
icon-comment = konuşma balonu, yorum, mesaj, ileti, sohbet
icon-comment-discussion = konuşma, sohbet, forum, tartışma, destek
icon-feedback = geri bildirim, görüş, inceleme, konuşmacı
icon-live-share = paylaşım, işbirliği, birlikte
icon-mail = zarf, posta, e-posta, mektup
icon-megaphone = megafon, duyuru, pazarlama, haber
icon-mention = et işareti, bahsetme, e-posta, kullanıcı adı
icon-organization = insanlar, ekip, grup, şirket, topluluk
icon-person = kişi, kullanıcı, insan, kişisel
icon-quote = tırnak işareti, alıntı, blog, yazı
icon-rss = akış, rss, blog, haber, podcast
icon-send = kâğıt uçak, gönder, mesaj, ileti, uçuş
icon-smiley = gülen yüz, yüz, mutlu, emoji, eğlence
icon-thumbsup = başparmak, beğeni, oy, onay

icons-devices = Cihazlar
icon-chip = çip, işlemci, cpu, donanım, gömülü
icon-circuit-board = devre kartı, elektronik, donanım, firmware
icon-database = veritabanı, depolama, veri, sql
icon-desktop-download = indirme, masaüstü, yükleyici, güncelleme
icon-device-camera = fotoğraf makinesi, kamera, fotoğraf, resim
icon-device-camera-video = video kamera, film, sinema, kayıt
icon-device-mobile = telefon, mobil, akıllı telefon, ios, android, uygulama
icon-game = oyun kumandası, oyun, gamepad, oynamak, konsol
icon-mic = mikrofon, ses, kayıt, podcast, konuşma
icon-radio-tower = radyo kulesi, anten, ağ, sinyal
icon-record-keys = klavye, yazma, tuşlar, girdi
icon-save = disket, kaydet, yedek, retro
icon-server = sunucu, kabin, backend, barındırma, hosting, api
icon-server-environment = cihaz, sunucu, altyapı, ortam
icon-vm = monitör, ekran, bilgisayar, masaüstü, sanal makine
icon-vr = vr başlığı, sanal gerçeklik, gözlük, 3d

icons-code = Kod
icon-browser = tarayıcı, web, site, sayfa, frontend
icon-code = açılı ayraçlar, kod, html, kaynak
icon-extensions = bloklar, uzantı, eklenti, modül
icon-file-binary = ikili dosya, bit, bayt, derleyici
icon-filter = huni, filtre, pipeline, elek
icon-gear = dişli, çark, ayarlar, motor, yapılandırma
icon-github-action = iş akışı, action, ci, pipeline, otomasyon
icon-json = süslü parantez, json, api, nesne
icon-layers = katmanlar, yığın, stack, platform
icon-link = zincir, bağlantı, link, url, blok zinciri
icon-markdown = markdown, belgeler, metin, readme
icon-pulse = nabız, kalp atışı, sağlık, izleme, etkinlik
icon-python = python, dil, betik
icon-regex = desen, regex, ayrıştırıcı, eşleşme
icon-repo-forked = çatal, fork, dal, branch, ayrım
icon-search = büyüteç, arama, bul, dizin
icon-settings = kaydırıcılar, ayarlar, kontroller, mikser, yapılandırma
icon-symbol-method = küp, 3d, blok, model
icon-symbol-numeric = kare işareti, hash, sayı, kanal, matematik
icon-symbol-operator = hesap makinesi, matematik, işleçler, para, toplam
icon-terminal-bash = kabuk, shell, terminal, bash, komut satırı, cli
icon-type-hierarchy = hiyerarşi, ağaç, ağ, yapı

icons-arts = Sanat ve yerler
icon-color-mode = yarım ay, karşıtlık, tema, koyu, açık
icon-edit = kalem, yazmak, düzenle, çizim, blog
icon-file-media = resim, görsel, fotoğraf, galeri
icon-symbol-misc = şekiller, geometri, tasarım, çizim
icon-home = ev, yuva, bina, emlak
icon-location = konum iğnesi, yer, adres, gps
icon-map = harita, seyahat, coğrafya, rota
icon-milestone = tabela, yön, yol haritası, kilometre taşı
icon-mirror = ayna, yansıma, kopya, proxy
icon-music = müzik, nota, şarkı, ses
icon-piano = piyano, tuşlar, çalgı, müzik
icon-play-circle = oynat, video, oynatıcı, medya
icon-symbol-color = palet, renk, boya, sanat, tasarım
icon-text-size = harfler, yazı tipi, font, dil, metin
icon-unmute = hoparlör, ses, ses düzeyi

## Settings

section-general = Genel
section-agents = Aracılar
section-marks = Sekme İşaretleri
section-commands = Diğer Komutlar
section-sessions = Oturumlar
section-alerts = Uyarılar
section-sounds = Sesler
section-heat = Isı
section-quota = Kota
section-projects = Projeler ve Rozetler
section-pulls = Pull Request’ler
section-extras = Ekstralar

setting-language = Görünümlerin, uyarıların ve raporların dili. `auto` düzenleyicinin, terminalde ise sistemin dilini kullanır. Komut başlıkları ve ayarlar her zaman düzenleyicinin dilindedir.
setting-alerts = Uyarıları etkinleştirir. Kapalıyken oturumlar için açılır ileti, bildirim, anımsatıcı veya ses olmaz ve uyarı komutu çalıştırılmaz. İşaretler kalır.
setting-showSessionsView = Kenar çubuğunda Oturumlar görünümünü gösterir.
setting-showPullsView = Kenar çubuğunda Pull Request’ler görünümünü gösterir. GitHub yalnızca görünüm açıkken sorgulanır.
setting-showUsageView = Kenar çubuğunda Kullanım görünümünü gösterir.
setting-showProjectsView = Kenar çubuğunda Projeler görünümünü gösterir.
setting-watch_claude = Claude Code oturumlarını gösterir.
setting-watch_codex = Codex oturumlarını gösterir.
setting-watch_copilot = Copilot CLI oturumlarını gösterir.
setting-codex_homes = Okunacak diğer Codex yapılandırma klasörleri. Varsayılan klasör, `CODEX_HOME` ve düzenleyici terminallerindeki aracıların kullandıkları bu ayar olmadan da bulunur.
setting-copilot_homes = Okunacak diğer Copilot CLI yapılandırma klasörleri. Varsayılan klasör, `COPILOT_HOME` ve düzenleyici terminallerindeki aracıların kullandıkları bu ayar olmadan da bulunur.
setting-watched_commands = Durumu çıktısından tahmin edilen komutlar; her biri yürütülebilir dosyasının veya betiğinin adıyla yazılır. macOS’te kullanılamaz.
setting-sample_seconds = İzlenen bir komutun çıktısının kaç saniyede bir ölçüleceği.
setting-quiet_seconds = İzlenen bir komutun bitmiş sayılması için kaç saniye sessiz kalması gerektiği.
setting-least_burst_bytes = İzlenen bir komutun çalışıyor sayılması için kaç bayt yazması gerektiği.
setting-forget_seconds = Bellboard’un, izlenen bir komutun sayılamayacak kadar az olan çıktısını kaç saniyelik sessizlikten sonra unutacağı. Başlangıçtan veya bitişten sonra da aynı süre boyunca, siz bir şey yazmadıysanız kısa çıktılar yoksayılır.
setting-mark_long_commands = Etkin olmayan bir terminalde biten uzun kabuk komutunun sekmesini işaretler.
setting-long_command_seconds = Bir kabuk komutunun uzun sayılması için kaç saniye çalışması gerektiği.
setting-long_command_spinner = Uzun bir kabuk komutu çalışırken sekmesinde dönen simgeyi gösterir.
setting-ring_bell = Her “Sizi bekliyor” veya “Görülmedi” işaretinde terminal zilini çalar. Düzenleyicide açılırsa, kendiniz ayarlamadıysanız düzenleyicinin zil simgesini ve sesini de açar.
setting-claude_config_dirs = Okunacak diğer Claude Code yapılandırma klasörleri. Varsayılan klasör, `CLAUDE_CONFIG_DIR` ve düzenleyici terminallerindeki aracıların kullandıkları bu ayar olmadan da bulunur. `~` ana klasörünüzü belirtir.
setting-mark_tabs = Her aracının durumunu terminal sekmesinde gösterir.
setting-mark_other_terminals = Düzenleyici dışındaki terminalleri de işaretler. Bazı terminaller bu işaretleri bildirim olarak gösterir.
setting-context_amber_percent = Bağlamın kehribar renginde gösterilmeye başlandığı yüzde. Kırmızınınkinden büyükse ikisi de varsayılan değerine döner.
setting-context_red_percent = Bağlamın kırmızı gösterilmeye başlandığı yüzde.
setting-own_status_line = Claude Code’da kendi durum satırınız yoksa modeli, bağlamı ve sınırları içeren kısa bir satır yazdırır.
setting-spool_days = Durum satırının ve hook’ların bıraktığı dosyaların kaç gün saklanacağı.
setting-marks_by_hooks = Motorun yazamadığı terminaller için Claude Code’un işaretlerini hook’larına çizdirir. `bellboard setup hooks` gerektirir. Böyle bir işaret yalnızca sonraki hook’ta değişir; baktığınızda veya onay verdiğinizde değişmez.
setting-owned_folder_markers = Kurulum, bu adlardan birini taşıyan bir dosyanın bulunduğu klasörün altında hiçbir yere yazmaz.
setting-focus_recent_percent = Odak değeri için, konuşmanın bu oran kadar son bölümünde geçen dosyalar hâlâ kullanılıyor sayılır.
setting-heat_linger_minutes = Bir oturum sonlandıktan sonra ısısının kaç dakika daha kalacağı.
setting-account_labels = Her hesap için, `~/.claude-work` gibi yapılandırma klasörüne göre kendi etiketiniz.
setting-alert_needs_you = Bir oturum sizi beklediğinde uyarır.
setting-alert_parked = Kotası biten bir oturum, sınır sıfırlandıktan iki dakika sonra hâlâ devam etmemişse uyarır.
setting-alert_delay_seconds = Uyarı verilmesi için bir beklemenin veya bitişin üzerinden kaç saniye geçmesi gerektiği.
setting-system_notifications = Odakta hiçbir düzenleyici penceresi yokken açılır ileti yerine sistem bildirimiyle uyarır.
setting-alert_command = Her uyarıda çalıştırılacak kabuk komutu. Uyarı, stdin üzerinden JSON olarak verilir.
setting-alert_command_seconds = Uyarı komutunun sonlandırılmadan önce kaç saniye çalışabileceği.
setting-remind_needs_you = Hâlâ sizi bekleyen bir oturumu bir kez anımsatır.
setting-remind_asked = Soruyla biten ve karşılık vermediğiniz bir yanıtı bir kez anımsatır.
setting-reminder_minutes = Anımsatıcının veya ertelenen uyarının kaç dakika sonra geleceği.
setting-sounds = Uyarının sesi: `off`, `chime` veya `spoken`. Uzak pencerede bunun yerine terminal zili çalar.
setting-sound_question = Bir aracı soru sorduğunda ses çalar.
setting-sound_approval = Bir aracı onay istediğinde ses çalar.
setting-sound_finish = Bitiş veya başarısızlık uyarısıyla birlikte ses çalar.
setting-sound_question_file = Soru melodisinin yerine kendi dosyanız: en fazla 5 MB boyutunda mp3, wav veya ogg.
setting-sound_approval_file = Onay melodisinin yerine kendi dosyanız.
setting-sound_finish_file = Bitiş melodisinin yerine kendi dosyanız.
setting-speech_language = Seslendirilen uyarıların dili. `auto`, Bellboard’un kendi dilidir.
setting-suggest_names = Claude Code’un bir turu bittiğinde, oturum başına en fazla iki kez ad önerir. Bu biraz kota harcar.
setting-name_template = Önerilen adın biçimi; `{ "{task}" }`, `{ "{kind}" }`, `{ "{project}" }` ve `{ "{clock}" }` ile oluşturulur.
setting-pinWaiting = En uzun süredir bekleyen oturumu, yanıtlanana kadar durum çubuğuna sabitler.
setting-offerExtras = Kesin bağlam ve kota değerleri gibi isteğe bağlı ekstraları, yararlı olacakları yerde önerir.
setting-showHeat = Isıyı durum çubuğunda gösterir.
setting-heatShows = Isı öğesinin gösterdiği değerler: `context`, `five_hour`, `weekly` ve `focus` arasından istedikleriniz.
setting-heatNumber = Isı öğesinin değerlerini alevlerinin yanında gösterir.
setting-heatHidesWhenCold = Isı öğesini Soğuk düzeyindeyken gizler.
setting-heatAnimation = Kızgın düzeyinden itibaren alevlerin titremesini sağlar.
setting-heatFollows = Isının neyi izleyeceği: `context`, `five_hour`, `weekly` veya bunların en sıcağı (`hottest`). Sınır bilinmiyorsa bağlam kullanılır.
setting-heatBasis = Bağlam yüzdesinin neye göre hesaplanacağı: aracının gösterdiği gibi (`agent`), pencerenin tamamına göre (`window`) veya sıkıştırma eşiğine göre (`compaction`).
setting-heatCompactionPercent = Aracının sıkıştırma yaptığı yüzde (kendi gösterdiği haliyle). 0, aracının bilinen tampon payını kullanır.
setting-heatBands = Her düzeyin başladığı yüzde. Varsayılanlar: warm 25, toasty 45, hot 60, blazing 70, critical 80 ve meltdown 98. Belirtmediğiniz düzeyler diğerlerine göre kayar.
setting-tintSurfaces = Nelerin renklendirileceği: `title_bar`, `activity_bar`, `status_bar`, `border`, `tabs`, `side_bar` ve `panel` arasından istedikleriniz. Kenarlık için düzenleyicinin özel başlık çubuğu gerekir.
setting-showPeek = İşaretçi veya klavye odağı bir satırda durduğunda, ayrıntılarını listenin üzerinde gösterir.
setting-offerResume = Yeniden başlatma, çökme veya düzenleyicinin kapanması yüzünden kesilen oturumları sürdürmeyi bir kez önerir.
setting-seenOnWindowFocus = Bir pencereye dönmeyi, etkin terminaline bakmak sayar. Düzenleyici, zaten etkin olan sekmeye yapılan tıklamayı bildirmez.
setting-project_sort = Projeler görünümünün sıralaması. Masaüstleri bilinmiyorsa `desktop` yerine `opened` kullanılır. Bir satırı sürüklemek ayarı `own` yapabilir.
setting-project_colors = Rozetlerin 14 renginin yerini alacak renkler; her biri `#ff8800` veya `Amber #ff8800` biçiminde yazılır.
setting-done_minutes = Bir projenin, aracının işini bitirdiğini ne kadar süre göstereceği. Projenin penceresi o zamandan beri odağa gelmediyse daha uzun sürer.
setting-git_state = Projelerdeki ve oturumlardaki işin hangi aşamada olduğunu gösterir. git 20 saniyede bir ve yalnızca bir görünüm bunu gösterirken çalışır.
setting-move_spaces = Deneysel, macOS’te: bir projeyi sürüklemek, masaüstünü Mission Control ile taşır.
setting-hosts = Oturumları burada gösterilecek diğer makineler; her biri `ssh` komutundaki adıyla yazılır. Makinede Bellboard bulunmalı ve hiçbir şey sorulmadan giriş yapabilmelisiniz.
setting-github_host = Pull request’leri listelenecek GitHub: github.com veya bir GitHub Enterprise sunucusu.
setting-pull_search = Pull request’lerinizi bulan GitHub araması. Başına `is:pr is:open` eklenir.
setting-showProjectTag = Projenin adını ve rozetini durum çubuğunda gösterir.
setting-projectTagStyle = Durum çubuğunda proje adının önünde ne olacağı: simgesi (`icon`), kendi renginde bir şekil (`square`, `dot`, `block` veya `tag`) ya da hiçbir şey (`none`).
setting-accentExplorer = Projenin kök klasörlerini gezginde projenin rengiyle gösterir.
setting-openProjectsIn = Kapalı bir projenin tıklanınca nerede açılacağı: yeni pencerede (`new_window`) veya bu pencerede (`this_window`).
setting-showStatusBar = İşareti olan her durumdaki oturum sayısını durum çubuğunda gösterir.

settings-unknown = { $name } adında bir ayar yok.
settings-not-a-switch = { $name } true veya false olmalıdır; { $value } olamaz.
settings-not-a-list = { $name }, ["a", "b"] gibi tırnak içinde metinlerden oluşan bir liste olmalıdır; { $value } olamaz.
settings-not-a-text = { $name } tırnak içinde bir metin olmalıdır; { $value } olamaz.
settings-not-a-choice = { $name }, { $choices } değerlerinden biri olmalıdır; { $value } olamaz.
settings-not-choices = { $name }, { $choices } arasından seçilen değerlerin listesi olmalıdır; { $value } olamaz.
settings-not-a-limit = usage_limit, "seven_day", "five_hour" veya "budget" gibi bir sınırın adı olmalıdır; "{ $value }" olamaz.
settings-not-a-template = name_template, { "{task}" } içermelidir ve { "{kind}" }, { "{project}" } ile { "{clock}" } içerebilir; "{ $value }" olamaz.
settings-not-for-ssh = hosts, "box" veya "ssh://dev@10.0.0.2:2222" gibi ssh’nin kabul ettiği hedeflerden oluşmalıdır; "{ $value }" olamaz.
settings-too-many-hosts = hosts en fazla { $count } makine içerebilir.
settings-not-a-host = github_host, "git.example.com" gibi HTTPS ile ulaşılan bir sunucunun adı olmalıdır; "{ $value }" olamaz.
settings-not-a-color = project_colors, "#ff8800" veya "Amber #ff8800" gibi renklerden oluşmalıdır; "{ $value }" olamaz.
settings-not-a-table = { $name }, her ada bir metin atayan bir tablo olmalıdır; { $value } olamaz.
settings-not-percents = { $name }, { $choices } arasından istediklerinize 0 ile 100 arasında bir sayı atayabilir; { $value } olamaz.
settings-not-in-range = { $name }, { $least } ile { $most } arasında bir sayı olmalıdır; { $value } olamaz.

## Bellboard's own files

file-unreadable = { $path } okunamıyor: { $cause }.
file-unwritable = { $path } yazılamıyor: { $cause }.
file-locked = başka bir işlem dosyayı değiştiriyor
file-newer = { $path } daha yeni bir Bellboard tarafından yazılmış ve olduğu gibi bırakılıyor. Bellboard’u güncelleştirin.
file-damaged = Bozuk bir dosya { $path } konumuna taşındı. Bu iletiyi kapatmak için dosyayı silin.
config-not-utf8 = { $path } UTF-8 metni olmadığı için varsayılanlar kullanılıyor. Dosyayı UTF-8 olarak kaydedin.
config-bad-line = { $path }: { $line }. satır ({ $text }) geçerli TOML değil ve yoksayılıyor: { $cause }.
config-crossed = { $path }: context_amber_percent, context_red_percent değerinden büyük olduğu için ikisinin de varsayılanı kullanılıyor. İlkini düşürün veya ikincisini yükseltin.
config-bad-value = { $path }: { $problem } Bu satır yoksayılıyor.

## The engine

engine-unreachable = Motor yanıt vermiyor
engine-failed = Motor başlatılamadı. { $cause }
engine-timed-out = Motor zamanında başlamadı. Günlüğü { $folder } klasöründe.
engine-incompatible = Çalışan motorun sürümü { $version } ve bu sürüm onunla iletişim kuramıyor. Bellboard’un bu kopyasını güncelleştirin.
engine-not-running = Motor çalışmıyor.
engine-running = Motor çalışıyor: sürüm { $version }, pid { $pid }.
engine-stays = Durdurulana kadar çalışır ve düzenleyici olsa da olmasa da sizi uyarır.
engine-lingers = Son istemcisi ayrıldıktan bir dakika sonra sonlanır.
engine-stopped = Motor durdu. Açık bir düzenleyici penceresi onu yeniden başlatır.
engine-would-not-stop = Motor durmadı.
engine-log = Günlük: { $path }

## The command line

column-state = DURUM
column-name = AD
column-age = SÜRE
column-model = MODEL
column-effort = EFOR
column-context = BAĞLAM
column-pid = PID
column-folder = KLASÖR
column-id = ID
column-ago = ÖNCE
column-project = PROJE
column-ending = BİTİŞ
column-badge = ROZET
column-desktop = MASAÜSTÜ
column-agents = ARACILAR
column-git = GIT
column-branch = DAL
column-pull = PULL REQUEST
column-title = BAŞLIK
column-checks = DENETİM
column-review = İNCELEME
column-base = TEMEL
column-author = YAZAR

status-none = Çalışan aracı oturumu yok. Bellboard şuralara baktı:
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent }; klasör yok)
status-hint = Bir terminalde aracı başlatın veya örnek oturumlar görmek için `bellboard demo` komutunu çalıştırın.
watch-none = Çalışan aracı oturumu yok.

session-not-found = Kimliği, adı veya pid’i “{ $query }” olan çalışan bir oturum yok. `bellboard status` bunları listeler.
session-ambiguous = “{ $query }”, { $count } oturumla eşleşiyor. Birini kimliği veya pid’i ile belirtin:
seen-done = Görüldü olarak işaretlendi: { $name }
seen-still-waits = { $name } hâlâ sizi bekliyor. Bakmak bu durumu kaldırmaz.
muted-done = Sessizde: { $name }
unmuted-done = Sessizde değil: { $name }
wait-timed-out = Zaman aşımı. { $name } oturumunun durumu: { $state }.

dashboard-keys-typing = Enter koru  Esc temizle
dashboard-keys-filtered = Esc temizle  Enter git  s görüldü  m sessiz  q çık
dashboard-filter = Filtre: { $filter }
dashboard-no-match = Filtreye uyan oturum yok. Esc filtreyi temizler.

inspect-not-a-transcript = { $path }, Bellboard’un tanıdığı bir aracının dökümü değil.
inspect-skipped = { $count } satır atlandı: JSON kaydı değil veya { $limit } MiB’tan uzun.
inspect-context = { $tokens } token · { $percent } dolu · { $cached } önbellekte · pencere { $window }
field-name = Ad
field-id = Oturum
field-agent = Aracı
field-last-turn = Son tur
field-folder = Klasör
field-started = Başlangıç
field-last-activity = Son etkinlik
field-model = Model
field-effort = Efor
field-context = Bağlam
field-lines = Satırlar
field-length = Çalışma süresi
field-cache = İstem önbelleği
field-place = Konum
field-last-prompt = Son istem
field-last-reply = Son yanıt

demo-label = DEMO: örnek veri
demo-no-terminal = Bu oturum gerçek olmadığı için terminali yok. Gerçek bir oturumda Enter, düzenleyici sekmesine veya tmux bölmesine götürür.
demo-banner = DEMO: bu oturumlar gerçek değil. Claude Code’un biçimlerinde geçici bir klasöre yazıldılar ve gerçek oturumlar gibi okundular.

## doctor

doctor-title = { $system } üzerinde Bellboard { $version }
doctor-ok = iyi
doctor-note = not
doctor-fail = HATA
doctor-engine-absent = Motor çalışmıyor. Bir düzenleyici penceresi veya `bellboard watch` onu başlatır.
doctor-engine-other-version = Bu ikili dosyanın sürümü { $own }. İkisinden yeni olanı, sonraki `bellboard watch` komutunda veya pencere yeniden yüklendiğinde görevi devralır.
doctor-fix = Çözüm: { $fix }
doctor-window = Bir { $editor } penceresi { $count } terminal bildiriyor.
doctor-no-windows = Bağlı düzenleyici penceresi olmadığı için hiçbir sekme işaretlenmiyor. Uzantı yüklü ve etkin mi?
doctor-no-progress = terminal.integrated.tabs.description ayarında { "${progress}" } olmadığı için işaretler gizleniyor.
doctor-unwritable = { $pid } işleminin terminali işaret kabul etmiyor: { $cause }.
doctor-no-watch = Dosya olayları kullanılamadığı için değişiklikler iki saniyeye kadar geç görünür: { $cause }.
doctor-folder = { $agent }, { $path }: { $count } oturum.
doctor-folder-missing = { $agent }, { $path }: klasör yok. Oluşturulduğunda okunacak.
doctor-version-tested = { $agent } { $version }, test edilen aralıkta ({ $oldest }–{ $newest }).
doctor-version-old = { $agent } { $version }, test edilen sürümlerden ({ $oldest }–{ $newest }) eski. Güncelleştirin.
doctor-version-new = { $agent } { $version }, test edilen sürümlerden ({ $oldest }–{ $newest }) yeni. Bir durum yanlış görünüyorsa Bellboard’u güncelleştirin veya sorunu bu çıktıyla birlikte bildirin.
doctor-session = Oturum { $id }, pid { $pid }: { $state }. { $mark }
doctor-mark-shows = Sekmesi işaret gösterebilir.
doctor-data = Saklanan veriler { $path } konumunda.
doctor-stale = { $count } kayıt girdisi veya kilit, sonlanmış bir işleme ait olduğu için atlanıyor.
doctor-foreign = { $count } kayıt girdisi, başka bir makineye veya kapsayıcıya ait olduğu için atlanıyor.
doctor-headless = { $count } headless çalıştırma listelenmiyor.
doctor-without-status = { $count } oturum durum bildirmediği için, Bellboard’un hook’ları çalışmıyorsa izin istekleri “Çalışıyor” olarak görünür.
doctor-without-transcript = { $count } oturumun dökümü olmadığı için bitişleri, modeli ve bağlamı bilinmiyor.
doctor-server = Codex’in paylaşılan sunucusu onayları bildirmiyor: { $cause }.
doctor-by-title = { $count } oturumun onayları, bunları bildiren paylaşılan sunucu olmadığı için yalnızca terminal başlığından anlaşılıyor.
doctor-without-title = { $count } oturumun ne paylaşılan sunucusu ne de bilinen bir terminal başlığı var; bu yüzden onayları “Çalışıyor” olarak görünür.
server-silent = yanıt vermiyor
server-changed = iletileri Bellboard’un bildiği biçimde değil
doctor-unknown-model = { $model } modelinin bağlam penceresi bilinmediği için yüzde gösterilmiyor.
doctor-no-usage-cache = { $path } içindeki giriş bilgisi ve kullanım önbelleği okunamıyor: { $cause }.
doctor-notifications = Bildirimler { $service } hizmetine gidiyor.
doctor-no-notifications = Hiçbir bildirim hizmetine ulaşılamadığı için uyarılar düzenleyicide açılır ileti olarak bekler: { $cause }.
doctor-remote-notifications = Pencere uzak bir pencere ve bu makinede ekranınız yok; bu yüzden uyarılar orada açılır ileti olarak bekler.
doctor-player = Sesler { $program } ile çalınıyor.
doctor-voice = Uyarılar { $program } ile seslendiriliyor.
doctor-settings = Ayarlar { $path } dosyasından okunuyor.
doctor-setting = { $name } = { $value } ({ $origin })

obstacle-muted = Sessizde olduğu için işareti yok. `bellboard unmute` işareti geri getirir.
obstacle-ignored = Ortamında BELLBOARD_IGNORE olduğu için işareti yok.
obstacle-marks_off = mark_tabs kapalı olduğu için işareti yok. Bu ayarı açın.
obstacle-chat = Bu bir sohbet; işaretlenecek terminal sekmesi yok.
obstacle-detached = Kendisine bağlı bir düzenleyici terminali olmadığı için işareti yok. Satırını açtığınızda bir terminal bağlanır.
obstacle-outside = Bağlı bir pencerenin terminalinde olmadığı için işareti yok. mark_other_terminals diğer terminalleri de işaretler.
obstacle-unpaired = Birkaç terminalden herhangi birinde olabileceği için işareti yok. Hangisinde olduğu sonraki turda belli olur.
obstacle-editor_area = Düzenleyici alanı işareti metin olarak göstereceği için işareti yok. Terminalini panele taşıyın.
obstacle-no_progress = İşaretini, penceresinin sekme açıklaması gizliyor; yukarıya bakın.
obstacle-unwritable = Terminali işaret kabul etmiyor; yukarıya bakın.

fix-engine = `bellboard engine stop` komutunu çalıştırın. Bu da işe yaramazsa `bellboard engine run` işlemini sonlandırın; sonraki istemci yenisini başlatır.
fix-progress = O pencerede “Bellboard: Terminal Sekmelerinde İşaretleri Göster” komutunu çalıştırın.
fix-unwritable = Çıktısı duraklatılmış olabilir; orada Ctrl+Q tuşlarına basın veya yeni bir terminal açın. Terminal sizin kullanıcınıza ait olmalıdır.
fix-watch = Linux’ta fs.inotify.max_user_watches ve fs.inotify.max_user_instances değerlerini artırın, ardından `bellboard engine stop` komutunu çalıştırın.
fix-status = Aracıyı güncelleştirin. Ya da `bellboard setup hooks` komutunu çalıştırıp aracıyı --plugin-dir "{ $path }" ile başlatın.
fix-notifications = dunst gibi bir bildirim hizmeti çalıştırın. Ardından masaüstü oturumunuzun içinde bir düzenleyici penceresi açın veya `bellboard engine start` komutunu çalıştırın.
fix-bell = O pencerede “Bellboard: Sesleri Dinle” komutunu çalıştırın ve zilin sesini açın.
fix-transcript = Aracının oturumlarını kaydetmesine izin verin ve hiçbir şeyin `projects` klasörünü boşaltmadığından emin olun.
fix-server = Bellboard’u güncelleştirin. O zamana kadar onaylar terminal başlığından okunur.
fix-title = Codex’i --no-daemon olmadan başlatın veya tmux dışında, kabuk tümleştirmesi olan bir düzenleyici terminalinde yeniden başlatın.
fix-skipped = Yanlış görünen bir durum yoksa bir şey yapmanız gerekmez. Diğer satırlar dikkate alınır.
fix-model = Bellboard’u güncelleştirin. Bir sağlayıcının modele verdiği kimlik, tanınabilecek bir model ailesi belirtmiyor olabilir.
fix-unreadable = Kullanıcınız için okunabilir yapın. Bozuksa o aracıyı yeniden başlatın.
fix-own-files = Satırda söyleneni yapın veya klasörü yazılabilir hale getirin. Motor bunu kendiliğinden fark eder.

origin-default = varsayılan
origin-file = config.toml
origin-editor = düzenleyicide ayarlandı

## The extension

extension-name = Bellboard
extension-description = Her terminal sekmesinde, oradaki kodlama aracısının ne yaptığını ve hangisinin sizi beklediğini gösterir.
view-sessions = Oturumlar
view-usage = Kullanım
view-projects = Projeler
view-pulls = Pull Request’ler
view-off = Bu görünüm ayarlardan kapatılmış.
view-turn-on = Etkinleştir
view-empty = Çalışan aracı oturumu yok.
view-empty-hint = Bir terminalde Claude Code, Codex veya Copilot CLI başlatın. Aracı burada görünür ve sekmesi ne yaptığını gösterir.
view-empty-known = Ulaşılabilen makinelerde çalışan aracı oturumu yok.
view-empty-here = Bu pencerede çalışan aracı oturumu yok.
view-elsewhere = Başka yerde { $count } oturum daha var.
view-elsewhere-waiting =
    { $count ->
        [one] Başka bir pencerede { $count } oturum sizi bekliyor.
       *[other] Başka pencerelerde { $count } oturum sizi bekliyor.
    }
view-away = Bellboard motoru yanıt vermediği için oturumlarınızın durumu bilinmiyor. Yeniden deneniyor…
view-connecting = Aracı oturumları aranıyor…
view-outdated = Bellboard başka bir pencerede güncelleştirildi.
view-new-terminal = Yeni Terminal
view-hide-triangle = Terminal sekmelerinde düzenleyicinin kendi ⚠ simgesini gizle
view-hide-triangle-hint = Düzenleyici, ortamı güncel olmayan terminallere “Görülmedi” işaretine benzeyen bir uyarı üçgeni koyar. Bu seçenek terminal.integrated.environmentChangesIndicator ayarını kapatır. Seçimi kaldırdığınızda önceki değeriniz geri yüklenir.
view-waiting = bekleme süresi { $age }
view-context = Bağlam { $percent }

tag-outside = dışarıda
tag-tmux = tmux
tag-chat = sohbet
tag-background = arka plan
tag-unknown = sekme belirsiz

switch-pick = Bir aracı oturumuna gidin

command-showSessions = Oturumları Göster
command-open = Aç
command-markSeen = Görüldü Olarak İşaretle
command-mute = Sessize Al
command-unmute = Sessizden Çıkar
command-rename = Yeniden Adlandır…
command-suggestName = Ad Öner…
command-startSuggesting = Bu Oturum İçin Ad Önermeye Başla
command-stopSuggesting = Ad Önermeyi Durdur
command-pauseAlerts = Uyarıları Duraklat…
command-resumeAlerts = Uyarıları Sürdür
command-previewSounds = Sesleri Dinle…
command-chooseSound = Ses Dosyası Seç…
command-copyLastReply = Son Yanıtı Kopyala
command-clearContext = Bağlamı Temizle
command-compact = Sıkıştır
command-interrupt = Yarıda Kes
command-close = Kapat
command-goToNext = Bekleyen Sonraki Aracıya Git
command-switchSession = Oturum Değiştir…
command-resumeSessions = Oturumları Sürdür…
command-showThisWindow = Yalnızca Bu Pencerenin Oturumlarını Göster
command-showAllWindows = Tüm Pencerelerin Oturumlarını Göster
command-openSettings = Ayarları Aç
command-doctor = Tanılamayı Çalıştır
command-showMarks = Terminal Sekmelerinde İşaretleri Göster
command-setUp = Ekstraları Kur…
command-checkSetUp = Ekstraları Denetle
command-undoSetUp = Ekstraları Geri Al…
command-restoreBackup = Yedeği Geri Yükle…
command-showUsage = Kullanımı Göster
command-refreshUsage = Kullanımı Yenile
command-showHeat = Isı Ölçümlerini Göster
command-simulateHeat = Isıyı Simüle Et…
command-clearSimulation = Simülasyonu Temizle
command-resetColors = Pencere Renklerini Sıfırla
command-showPulls = Pull Request’leri Göster
command-refreshPulls = Pull Request’leri Yenile
command-openPull = GitHub’da Aç
command-openPullProject = Projeyi Aç
command-checkOutPull = Checkout Et
command-fixPull = Claude ile Düzelt…
command-watchFix = İzle
command-stopFix = Durdur
command-showFixSummary = Özeti Göster
command-copyPullLink = Bağlantıyı Kopyala
command-copyPullBranch = Dal Adını Kopyala
command-showProjects = Projeleri Göster
command-switchProject = Proje Değiştir…
command-customizeProject = Rozeti Özelleştir…
command-pickColor = Rozet Rengini Seç…
command-resetColor = Rozet Rengini Sıfırla
command-pickIcon = Rozet Simgesini Seç…
command-shuffleIcons = Simgeleri Karıştır
command-setIconSeed = Simge Seed Değerini Ayarla…
command-forgetAssignments = Rozetleri Unut…
command-copyProjectPath = Yolu Kopyala
command-refreshProjects = Projeleri Yenile
command-applyTint = Çalışma Alanı Renklendirmesini Uygula
command-removeTint = Çalışma Alanı Renklendirmesini Kaldır
command-openProjectHere = Bu Pencerede Aç
command-openProjectInNewWindow = Yeni Pencerede Aç
command-muteProject = Projeyi Sessize Al
command-unmuteProject = Projeyi Sessizden Çıkar
command-revealProject = Klasörü Göster
command-removeProject = Listeden Kaldır
command-sortByDesktop = Projeleri Masaüstüne Göre Sırala
command-sortByOpened = Projeleri Son Açılışa Göre Sırala
command-sortByName = Projeleri Ada Göre Sırala
command-sortByOwn = Projeleri Kendi Sıranıza Göre Sırala
command-addCurrentFolder = Geçerli Klasörü Ekle
command-importHistory = Son Projeleri İçeri Aktar
command-removeMissing = Eksik Projeleri Kaldır
command-clearProjects = Proje Listesini Temizle…
command-showLog = Günlüğü Göster

status-bar-name = Bellboard Oturumları
status-bar-away = Bellboard motoru yanıt vermiyor.

outdated = Bellboard başka bir pencerede güncelleştirildi. Sekmelerinin işaretlenmeye devam etmesi için bu pencereyi yeniden yükleyin.
outdated-reload = Pencereyi Yeniden Yükle
progress-missing = Bellboard terminal sekmelerinizi işaretleyemiyor: kendi terminal.integrated.tabs.description ayarınızda { "${progress}" } yok.
progress-add = Ekle
progress-present = Terminal sekmeleri Bellboard’un işaretlerini zaten gösteriyor.
setting-failed = Bellboard ayarı değiştiremedi: { $cause }
doctor-document = Bellboard Tanılaması
doctor-failed = Bellboard tanılamayı çalıştıramadı: { $cause }
setting-refused = Bellboard ayarı kabul etmedi. { $cause }

color-needsYou = Sizi bekleyen oturumların başlığı ve simgesi.
color-unseen = Sonucunu görmediğiniz oturumların başlığı ve simgesi.
color-working = Çalışan oturumların başlığı ve simgesi.
color-idle = Boştaki oturumların başlığı ve simgesi.
color-muted = Sessizdeki oturumların başlığı ve satırları.
color-failed = Turu başarısız olan bir oturumun notu.
color-contextLow = Kehribar eşiğinin altındaki bağlam yüzdesi.
color-contextMedium = Kehribar eşiğindeki veya üzerindeki bağlam yüzdesi.
color-contextHigh = Kırmızı eşiğindeki veya üzerindeki bağlam yüzdesi.
color-project = Bu renge sahip bir projenin gezgindeki kök klasörleri.
color-tagBorder = Bir satırdaki projenin ve hesabın çevresindeki çerçeve.
color-linesAdded = Bir oturumun eklediği satır sayısı.
color-pullReady = Bir pull request’te yolunda olanlar.
color-pullProblem = Bir pull request’in başarısız denetimleri, çakışmaları ve istenen değişiklikleri.
color-pullHeld = Engellenmiş veya güncelleştirilmesi gereken bir pull request.
color-pullRunning = Bir pull request’in süren denetimleri.
color-linesRemoved = Bir oturumun sildiği satır sayısı.

walkthrough-title = Bellboard’u kullanmaya başlayın
walkthrough-description = Hangi kodlama aracısının sizi beklediğini görün ve tek tuşla ona gidin.
walkthrough-marks = Bir aracı başlatın
walkthrough-marks-text =
    Bir terminalde Claude Code, Codex veya Copilot CLI çalıştırın. Kurulum gerekmez: sekmesinde sizi beklerken ⊗, siz görmeden bitirdiğinde ⚠, çalışırken de dönen bir simge görünür.
    { "[" }Yeni Terminal](command:workbench.action.terminal.new)
walkthrough-marks-image = İşaretleriyle terminal sekmeleri
walkthrough-panel = Hepsini bir arada görün
walkthrough-panel-text =
    Oturumlar görünümü tüm pencerelerdeki aracıları listeler. Ayrıntılar için bir satırın üzerinde durun, oturuma gitmek için tıklayın; sessize almak, sıkıştırmak veya yarıda kesmek için sağ tıklayın.
    { "[" }Oturumları Göster](command:bellboard.showSessions)
walkthrough-panel-image = Bir oturumun ayrıntılarıyla Oturumlar görünümü
walkthrough-next = Bekleyene gidin
walkthrough-next-text =
    Ctrl+Alt+J (macOS’te ⌥⌘J), terminalin içindeyken bile sizi en uzun süredir bekleyen aracıya götürür. Sonrakine geçmek için yeniden basın.
    { "[" }Bekleyen Sonraki Aracıya Git](command:bellboard.goToNext)
walkthrough-next-image = “Oturum Değiştir” komutunun sunduğu liste
walkthrough-dashboard = Ya da terminalde kalın
walkthrough-dashboard-text =
    Yeni bir terminalde ``bellboard`` aynı listeyi pano olarak açar, ``bellboard demo`` ise onu örnek oturumlarla doldurur. Bir şey yanlış görünüyorsa tanılama nedenini söyler.
    { "[" }Tanılamayı Çalıştır](command:bellboard.doctor)
walkthrough-dashboard-image = Terminalde pano
